// Keeps, of a whole execution, the little that guards would have judged. It survives JSON.
import type { ActionCall } from '../../checks/policy/policy';
import { callOfItem } from '../../checks/policy/typed/call-of-item';
import { factNamesOf, type PolicyParameters } from '../../checks/policy/typed/form-values';
import { argsPathOf } from '../../checks/policy/typed/from-form';
import { typedText } from '../../core/text/expression';
import type { ToolTurn } from '../../core/types/turn';
import { lastCoverage, stampOn, type Verdict } from '../../core/types/verdict';
import { parsePath, readPath, withValueAt } from '../../core/values/field-path';
import { type Fields, isFields } from '../../core/values/json';
import { readText } from '../../core/values/read-text';
import { readPayload } from '../../sources/providers/read-payload';
import type { WorkflowNode } from '../workflows/workflow';
import type { Checkpoint, Plan } from './plan';
import { Recording, type Step, UNKNOWN } from './recording';
import { callsThrough, toolRunsUnder } from './tool-calls';

/** What is known of the request that an item belongs to. */
interface Scene {
	conversationId?: string;
	message?: string;
	segment?: string;
	coverage?: Verdict<'coverageGate'>;
	/** The outcome that the guard gave at the time. */
	live?: string;
}

export interface CallMoment extends Scene {
	kind: 'call';
	/** Its place among the plan's checkpoints. */
	checkpoint: number;
	call: ActionCall;
	customerId?: string;
	idempotencyKey?: string;
	/** The settings whose expressions only n8n could work out. */
	unknown: string[];
	/** The tools' runs in this execution, among which a lookup may be found. */
	runs: ToolTurn[];
}

export interface ReplyMoment extends Scene {
	kind: 'reply';
	node: string;
	reply: unknown;
	sources: unknown[];
	calls: ToolTurn[];
	/** Why it cannot be judged. */
	gap?: string;
	/** A second draft of a reply that has been counted. */
	isRetry: boolean;
}

export type Moment = CallMoment | ReplyMoment | (Scene & { kind: 'message'; node: string });

export interface Run {
	id: string;
	at: number;
	/** Absent where n8n did not keep the execution's data. */
	moments?: Moment[];
}

function sceneOf(recording: Recording, step: Step): Scene {
	const line = recording.lineOf(step);
	const stamp = line.map(({ json }) => stampOn(json)).find(Boolean);
	const [first] = readPayload(line.at(-1)?.json ?? {}) ?? [];
	const provided = first?.kind === 'customer' ? first : undefined;
	const field = (name: string): string | undefined =>
		line.map(({ json }) => readText(json[name])).findLast(Boolean);
	return {
		conversationId:
			stamp?.request.conversationId ?? provided?.chat.conversationId ?? field('sessionId'),
		message: stamp?.request.question ?? provided?.text ?? field('chatInput'),
		segment: stamp?.request.segment,
		coverage: stamp && lastCoverage([...stamp.earlier, stamp]),
	};
}

function callMoments(
	recording: Recording,
	plan: Plan,
	checkpoint: Checkpoint,
	at: number,
): CallMoment[] {
	const { node, of, policy, expressionFacts } = checkpoint;
	const parameters = node.key.startsWith('holdpoint.') ? node.parameters : {};
	const form: PolicyParameters = parameters;
	const runs = of === 'tools' ? toolRunsUnder(recording, node).map(({ turn }) => turn) : [];

	const momentOf = (step: Step | undefined, made?: ToolTurn & { args: Fields }): CallMoment => {
		const unknown: string[] = [];
		const read = (name: string, label = name): unknown => {
			const written = readPath(parameters, parsePath(name));
			const isConstant = typeof written !== 'string' || !written.startsWith('=');
			const value = step ? recording.valueOf(written, step) : isConstant ? written : UNKNOWN;
			if (value === UNKNOWN) unknown.push(label);
			return value === UNKNOWN ? undefined : value;
		};
		let facts: Fields = Object.fromEntries(
			factNamesOf(form).map((name, index) => [name, read(`facts.fact[${index}].value`, name)]),
		);
		for (const { parameter, path } of expressionFacts) {
			facts = withValueAt(facts, path, read(parameter, String(path.at(-1)))) as Fields;
		}
		const scene = step ? sceneOf(recording, step) : {};
		const named = checkpoint.action ?? readText(read('actionName', 'Action to Check'));
		const call = made
			? { action: made.name, args: made.args, facts }
			: {
					action: named ?? policy?.actions.keys().next().value ?? '',
					...callOfItem(step?.json ?? {}, argsPathOf(form), facts),
				};
		const hasKey = of === 'items' && !!readPath(parameters, ['options', 'idempotencyKey']);
		return {
			...scene,
			kind: 'call',
			checkpoint: at,
			call: { ...call, segment: readText(read('options.segment', 'Segment')) ?? scene.segment },
			conversationId:
				readText(read('options.conversationId', 'Conversation ID')) ?? scene.conversationId,
			customerId: readText(read('options.customerId', 'Customer ID')),
			idempotencyKey: hasKey
				? (readText(read('options.idempotencyKey', 'Idempotency Key')) ?? '')
				: undefined,
			live: step && !made ? recording.liveOutcome(node.name, step) : undefined,
			unknown,
			runs,
		};
	};
	if (of === 'items') return recording.inputOf(node).map((step) => momentOf(step));
	const agent = plan.agents.find(
		(one) => one === node || node.outgoing.some(({ to }) => to === one),
	);
	// A retry brings the same request back. With several requests, n8n does not say whose call was whose.
	const inputs = agent ? recording.inputOf(agent).filter(({ run }) => run === 0) : [];
	const step = inputs.every(({ index }) => index === 0) ? inputs[0] : undefined;
	return callsThrough(recording, node).map(({ turn }) => momentOf(step, turn));
}

/** How a case ended comes out of the agent too, in Holdpoint's own words. */
function isNews({ json }: Step): boolean {
	return readPath(json, ['holdpoint', 'guard']) === 'humanHandoff';
}

function replyMoments(recording: Recording, { agents }: Plan, node: WorkflowNode): ReplyMoment[] {
	const isCheck = node.key === 'holdpoint.answerCheck';
	const steps = isCheck ? recording.inputOf(node) : recording.outputOf(node.name);
	return steps
		.filter((step) => !isNews(step))
		.map((step) => {
			const line = recording.lineOf(step);
			const agent = line.map((one) => agents.find(({ name }) => name === one.node)).find(Boolean);
			const given = line[line.findLastIndex((one) => one.node === agent?.name) + 1] ?? step;
			const scene = sceneOf(recording, step);
			const system = readPath(agent?.parameters, ['options', 'systemMessage']);
			const asked = recording.valueOf(agent?.parameters.text, given);
			const { holdpoint, ...document } = given.json;
			const evidence = scene.coverage?.details.evidence;
			const sources = [
				typedText(system),
				...recording.partsOf(system, given).filter((part) => part !== scene.message),
				...(Array.isArray(evidence) ? evidence.map((one) => readPath(one, ['text'])) : []),
				recording.valueOf(readPath(node.parameters, ['options', 'otherSources']), step),
				// With no customer in sight, what the model was given is its source.
				...(scene.message === undefined && agent ? [document, asked] : []),
			];
			const reply = recording.valueOf(
				(isCheck && node.parameters.answer) || '={{ $json.output }}',
				step,
			);
			const calls = agent ? toolRunsUnder(recording, agent).map(({ turn }) => turn) : [];
			const isShared = calls.length > 0 && steps.some(({ index }) => index > 0);
			const gap =
				reply === UNKNOWN
					? 'The answer comes from an expression that only n8n can work out.'
					: isShared
						? 'The agent had several items at once, and n8n does not record whose tool call was whose.'
						: undefined;
			return {
				...scene,
				kind: 'reply',
				node: node.name,
				reply: gap ? undefined : reply,
				sources: sources.filter((source) => source && source !== UNKNOWN),
				calls,
				gap,
				isRetry: isCheck && line.some((one) => one.node === node.name),
				live: isCheck ? recording.liveOutcome(node.name, step) : undefined,
			};
		});
}

/** Undefined for a test run. Throws for anything that is not an execution. */
export function runOf(execution: unknown, plan: Plan): Run | undefined {
	const at = isFields(execution)
		? Date.parse(String(execution.startedAt ?? execution.createdAt))
		: NaN;
	if (!isFields(execution) || Number.isNaN(at)) {
		throw new Error(
			"It holds something other than executions. Save the answer of n8n's /api/v1/executions.",
		);
	}
	if (execution.mode === 'manual') return undefined;
	const id = readText(execution.id) ?? '';
	const runData = readPath(execution, ['data', 'resultData', 'runData']);
	if (!isFields(runData)) return { id, at };
	const recording = new Recording(runData);
	const messages = plan.gates.flatMap((gate) =>
		recording.inputOf(gate).map((step) => {
			const scene = sceneOf(recording, step);
			const message = readText(recording.valueOf(gate.parameters.question, step)) ?? scene.message;
			return { ...scene, message, kind: 'message' as const, node: gate.name };
		}),
	);
	const moments = [
		...messages,
		...plan.checkpoints.flatMap((one, index) => callMoments(recording, plan, one, index)),
		...plan.replyChecks.flatMap((node) => replyMoments(recording, plan, node)),
	];
	return { id, at, moments };
}
