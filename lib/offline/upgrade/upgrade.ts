// Brings the guards of exported workflows from version 1 to the current one, wires included.
import { GUARD_VERSION } from '../../core/types/verdict';
import { type Fields, isFields } from '../../core/values/json';
import { needsUpgrade, outputsByVersion } from '../workflows/guard-outputs';
import { exportedWorkflows } from '../workflows/unwrap';
import { readWorkflow, type Workflow, type WorkflowNode } from '../workflows/workflow';
import { addSwitch, type Canvas, type CanvasNode, type Target } from './switch';
import { toCheckIn } from './to-check';

export interface Upgrade {
	/** The export as it was given, with its guards changed. */
	exported: unknown;
	/** One sentence for each change. */
	changes: string[];
	/** One for each thing that is left to the workflow's author. */
	toCheck: string[];
}

/** An export leaves out a value at its default. These defaults have changed, so the old one is written. */
const FIRST_DEFAULTS: Partial<Record<string, Fields>> = {
	'holdpoint.attemptsCounter': { operation: 'recordFailure' },
	'holdpoint.coverageGate': { passagesFrom: 'vectorStore' },
};

/** `$('Guard').first(2)` and `$items('Guard', 2)` name an output by its number. */
const OUTPUT_BY_NUMBER =
	/(\$\(\s*(["'`])(.{1,200}?)\2\s*\)\.(?:all|first|last)\(\s*|\$items\(\s*(["'`])(.{1,200}?)\4\s*,\s*)(\d)/g;

/** This was all that the agent had to be told. A person's replies are now only in the wider field. */
const GUARDS_OWN_PROMPT = /\bholdpoint\.details\.prompt\b/g;

function withNewReferences(value: unknown, moves: Map<string, number[]>): unknown {
	if (typeof value === 'string') {
		return value
			.replace(GUARDS_OWN_PROMPT, 'holdpoint.prompt')
			.replace(OUTPUT_BY_NUMBER, (whole, ...groups: string[]) => {
				const [start, , name, , otherName, output] = groups;
				const moved = moves.get(name ?? otherName ?? '')?.[Number(output)];
				return moved === undefined ? whole : `${start}${moved}`;
			});
	}
	if (Array.isArray(value)) return value.map((entry) => withNewReferences(entry, moves));
	if (!isFields(value)) return value;
	return Object.fromEntries(
		Object.entries(value).map(([key, entry]) => [key, withNewReferences(entry, moves)]),
	);
}

function sameTargets(one: Target[] = [], other: Target[] = []): boolean {
	const spell = (targets: Target[]): string =>
		JSON.stringify(targets.map(({ node, index }) => `${index}:${node}`).sort());
	return spell(one) === spell(other);
}

function upgradeGuard(
	canvas: Canvas,
	{ name, key }: WorkflowNode,
	tell: (change: string) => void,
): number[] {
	const node = canvas.nodes.find((one) => one.name === name) as CanvasNode;
	const { first = {}, current = {} } = outputsByVersion({ key }) ?? {};
	const wires = (canvas.connections[name]?.main ?? []).map((targets) => targets ?? []);
	node.typeVersion = GUARD_VERSION;
	node.parameters = { ...FIRST_DEFAULTS[key], ...node.parameters };
	tell(`"${name}" now has the outputs ${Object.keys(current).join(', ')}.`);

	let outputs = Object.values(current);
	const [notCovered, partial, covered] = wires;
	const stopsOnPartial =
		key === 'holdpoint.coverageGate' &&
		sameTargets(partial, notCovered) &&
		!sameTargets(partial, covered);
	if (stopsOnPartial) {
		const { options } = node.parameters;
		node.parameters.options = { ...(isFields(options) ? options : {}), stopOnPartial: true };
		outputs = [['covered'], ['none', 'partial']];
		tell(`"${name}" stops a partly covered question, as its wires did.`);
	}

	const branches = Object.entries(first).map(([label, [outcome = '']], at) => ({
		label,
		outcome,
		targets: wires[at] ?? [],
	}));
	const merged = outputs.map((outcomes) =>
		branches.filter(({ outcome }) => outcomes.includes(outcome)),
	);
	const main = merged.map(([one, other]) => {
		if (!one || !other || sameTargets(one.targets, other.targets)) return one?.targets ?? [];
		const added = addSwitch(canvas, node, [one, other]);
		tell(`The new Switch "${added.node}" tells ${one.label} from ${other.label}.`);
		return [added];
	});
	// Under On Error, the error output follows the last.
	const onError = wires.slice(branches.length);
	if (wires.length > 0) (canvas.connections[name] ??= {}).main = [...main, ...onError];

	if (canvas.pinData && Object.hasOwn(canvas.pinData, name)) {
		delete canvas.pinData[name];
		tell(`The data pinned on "${name}" was removed: it would now count as allowed.`);
	}
	return [
		...branches.map((branch) => merged.findIndex((some) => some.includes(branch))),
		main.length,
	];
}

/** Throws, with nothing changed, where a workflow cannot keep its meaning. */
export function upgradeWorkflows(given: unknown): Upgrade {
	const exported = structuredClone(given);
	const changes: string[] = [];
	const toCheck: string[] = [];
	for (const { json, workflow } of exportedWorkflows(exported)) {
		const guards = workflow.nodes.filter(needsUpgrade);
		const disabled = guards.find((guard) => guard.disabled);
		if (disabled) {
			throw new Error(
				`"${disabled.name}" in "${workflow.name}" is disabled. A disabled guard used to stop everything, ` +
					'and would now pass everything. Enable or delete it, and export the workflow again.',
			);
		}
		const check = (now: Workflow): void => {
			const found = toCheckIn(now, new Set(guards.map(({ name }) => name)));
			toCheck.push(...found.map((one) => `${workflow.name}: ${one}`));
		};
		if (guards.length === 0) {
			check(workflow);
			continue;
		}
		if (!Array.isArray(json.nodes) || typeof json.connections === 'string') {
			throw new Error(`"${workflow.name}" is a database row. In n8n, choose Download in its menu.`);
		}
		const canvas = { connections: {}, ...json } as Canvas;
		const tell = (change: string): void => void changes.push(`${workflow.name}: ${change}`);
		const moves = new Map(guards.map((guard) => [guard.name, upgradeGuard(canvas, guard, tell)]));
		for (const node of canvas.nodes) {
			if (node.parameters) node.parameters = withNewReferences(node.parameters, moves) as Fields;
		}
		check(readWorkflow({ connections: canvas.connections }, canvas.nodes, workflow.name));
	}
	// An export from the API holds a workflow's draft and its published version.
	return { exported, changes, toCheck: [...new Set(toCheck)] };
}
