// An exported workflow as a graph.
import { type Fields, isFields } from '../../core/values/json';
import { MAX_CONNECTIONS, MAX_NODES } from './limits';

export interface Wire {
	from: WorkflowNode;
	to: WorkflowNode;
	/** `main`, `ai_tool`, `ai_languageModel` and so on. */
	kind: string;
	output: number;
	input: number;
}

export interface WorkflowNode {
	name: string;
	type: string;
	/** `gmail`, `ai.agent` or `holdpoint.toolGuard`. Other packages keep their whole type. */
	key: string;
	/** Infinity where the export gives none: n8n then runs its newest, whichever that is. */
	version: number;
	parameters: Fields;
	disabled: boolean;
	/** Whether a failure sends its input out of the first output. */
	passesOnError: boolean;
	hasErrorOutput: boolean;
	/** Whether an empty first output gets an empty item. */
	alwaysOutputs: boolean;
	incoming: Wire[];
	outgoing: Wire[];
	/** The workflows in the export with the ID that it calls. */
	callees: Workflow[];
}

export interface Workflow {
	id?: string;
	name: string;
	nodes: WorkflowNode[];
	/** Names that its connections use but no node has. */
	missing: string[];
}

const NODE_REFERENCE = /\$(?:\(|items\(|node\[)\s*(["'`])(.{1,200}?)\1/g;

function keyOf(type: string): string {
	return type
		.replace(/^n8n-nodes-base\./, '')
		.replace(/^(?:@n8n\/)?n8n-nodes-langchain\./, 'ai.')
		.replace(/^n8n-nodes-holdpoint\./, 'holdpoint.');
}

function readNode(json: unknown, index: number): WorkflowNode {
	const fields = isFields(json) ? json : {};
	const { name, type, typeVersion, parameters, onError } = fields;
	if (typeof type !== 'string' || !type) throw new Error(`Node ${index + 1} has no type.`);
	if (typeof name !== 'string') throw new Error(`Node ${index + 1} has no name.`);
	return {
		name,
		type,
		key: keyOf(type),
		version: Number(typeVersion ?? Infinity),
		parameters: isFields(parameters) ? parameters : {},
		disabled: fields.disabled === true,
		passesOnError: onError === 'continueRegularOutput' || Boolean(fields.continueOnFail),
		hasErrorOutput: onError === 'continueErrorOutput',
		alwaysOutputs: fields.alwaysOutputData === true,
		incoming: [],
		outgoing: [],
		callees: [],
	};
}

export function readWorkflow(json: Fields, list: unknown[], name: string): Workflow {
	if (list.length > MAX_NODES) throw new Error(`It has more than ${MAX_NODES} nodes.`);
	const nodes = new Map<string, WorkflowNode>();
	for (const node of list.map(readNode).filter(({ key }) => key !== 'stickyNote')) {
		if (nodes.has(node.name)) {
			throw new Error(`Two nodes are called "${node.name}", so their connections are ambiguous.`);
		}
		nodes.set(node.name, node);
	}

	if (nodes.size > 1 && !json.connections) {
		throw new Error('It has no "connections", so nothing says what its agents reach.');
	}

	const missing = new Set<string>();
	let count = 0;
	for (const { source, target, ...wiring } of connectionsIn(json.connections ?? {})) {
		if (++count > MAX_CONNECTIONS)
			throw new Error(`It has more than ${MAX_CONNECTIONS} connections.`);
		const [from, to] = [nodes.get(source), nodes.get(target)];
		if (from && to) {
			const wire = { from, to, ...wiring };
			from.outgoing.push(wire);
			to.incoming.push(wire);
		} else {
			missing.add(from ? target : source);
		}
	}
	const id = typeof json.id === 'string' || typeof json.id === 'number' ? `${json.id}` : undefined;
	return { id, name, nodes: [...nodes.values()], missing: [...missing] };
}

type Connection = Omit<Wire, 'from' | 'to'> & { source: string; target: string };

/** A wire that cannot be read is an error: skipping it would hide whatever it leads to. */
function* connectionsIn(connections: unknown): Generator<Connection> {
	if (Array.isArray(connections) && connections.length === 0) return;
	if (!isFields(connections)) throw new Error('Its "connections" is not an object.');
	for (const [source, kinds] of Object.entries(connections)) {
		const damaged = (): Error => new Error(`The connections of "${source}" are not in n8n's form.`);
		const listOf = (value: unknown): unknown[] => {
			if (value !== null && !Array.isArray(value)) throw damaged();
			return value ?? [];
		};
		if (typeof kinds !== 'object' || (Array.isArray(kinds) && kinds.length > 0)) throw damaged();
		for (const [kind, outputs] of Object.entries(kinds ?? {})) {
			for (const [output, targets] of listOf(outputs).entries()) {
				for (const target of listOf(targets)) {
					if (!isFields(target) || typeof target.node !== 'string') throw damaged();
					yield { source, target: target.node, kind, output, input: Number(target.index ?? 0) };
				}
			}
		}
	}
}

/** A disabled node does not run, but its input goes on by its first output. */
function isLive({ from, kind, output }: Wire): boolean {
	return kind === 'main' && !(from.disabled && output > 0);
}

export function liveWires(node: WorkflowNode): Wire[] {
	return node.outgoing.filter(isLive);
}

/** The nodes whose items reach one of `ends`, never passing one that `stops`. */
export function leadingTo(
	ends: WorkflowNode[],
	stops: (node: WorkflowNode) => boolean = () => false,
): Set<WorkflowNode> {
	const found = new Set<WorkflowNode>();
	const queue = [...ends];
	for (const node of queue) {
		for (const wire of node.incoming) {
			if (!isLive(wire) || found.has(wire.from) || stops(wire.from)) continue;
			found.add(wire.from);
			queue.push(wire.from);
		}
	}
	return found;
}

export function isExpression(value: unknown): boolean {
	return typeof value === 'string' && value.includes('{{');
}

/** A parameter's fixed text. Undefined for an expression, which only a run can tell. */
export function fixedText(value: unknown, fallback = ''): string | undefined {
	const inner = (isFields(value) && '__rl' in value ? value.value : value) ?? fallback;
	if (typeof inner === 'number') return String(inner);
	return typeof inner !== 'string' || isExpression(inner) ? undefined : inner.replace(/^=/, '');
}

/** The names of the nodes whose output its expressions or its code read. */
export function namesReadBy({ parameters }: WorkflowNode): string[] {
	return textsIn(parameters).flatMap((text) =>
		Array.from(text.matchAll(NODE_REFERENCE), (match) => match[2] ?? ''),
	);
}

/** Every text in `root`, however deep, but for those under the `skipped` keys. */
export function textsIn(root: unknown, skipped: readonly string[] = []): string[] {
	const values = [root];
	for (const value of values) {
		if (typeof value !== 'object' || value === null) continue;
		for (const [key, inner] of Object.entries(value)) {
			if (!skipped.includes(key)) values.push(inner);
		}
	}
	return values.filter((value) => typeof value === 'string');
}
