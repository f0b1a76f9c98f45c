// A chat that streams shows an agent's words as they are written, and shows nothing else by itself.
import {
	type ChunkType,
	type IExecuteFunctions,
	NodeOperationError,
	type NodeTypeAndVersion,
} from 'n8n-workflow';
import { GUARD_NAMES } from '../../../lib/core/types/verdict';
import { isFields } from '../../../lib/core/values/json';
import { AI_AGENT } from './ancestry';
import { wiresFrom } from './wiring';

const FIRST_AGENT_THAT_STREAMS = 2.1;

function streams({ type, typeVersion, disabled, parameters }: NodeTypeAndVersion): boolean {
	const options: unknown = parameters?.options;
	const isOff = isFields(options) && options.enableStreaming === false;
	return type === AI_AGENT && !disabled && typeVersion >= FIRST_AGENT_THAT_STREAMS && !isOff;
}

/** The guard after this node that may hold its answer back. */
export function checkAfter(
	context: IExecuteFunctions,
	name: string,
): NodeTypeAndVersion | undefined {
	return context
		.getChildNodes(name, { includeNodeParameters: true })
		.find(
			({ type, disabled, parameters }) =>
				!disabled &&
				(type.endsWith('.answerCheck') ||
					(type.endsWith('.attemptsCounter') && parameters?.operation !== 'read')),
		);
}

/** Throws if an agent before or after this node, or the one that it serves, would stream past a check. */
export function refuseStreaming(context: IExecuteFunctions): void {
	if (!context.isStreaming()) return;
	const { node } = context.getExecuteData();
	const options = { includeNodeParameters: true };
	const near = [
		{ ...node, disabled: false },
		...context.getChildNodes(node.name, options),
		...context.getParentNodes(node.name, options),
	];
	for (const agent of near.filter(streams)) {
		const check = checkAfter(context, agent.name);
		if (!check) continue;
		const message = `"${agent.name}" streams its answer to the customer before "${check.name}" can check it.`;
		const step = `Open "${agent.name}", add the option Enable Streaming, and turn it off. Or set the trigger's Response Mode to When Last Node Finishes.`;
		// A streaming chat shows the description alone.
		throw new NodeOperationError(context.getNode(), `${message} Turn off Enable Streaming.`, {
			description: `${message} ${step}`,
			functionality: 'configuration-node',
		});
	}
}

function maySpeak({ type, disabled }: NodeTypeAndVersion): boolean {
	const speakers = ['agent', 'chat', 'respondToWebhook', ...GUARD_NAMES];
	return !disabled && speakers.includes(type.slice(type.lastIndexOf('.') + 1));
}

/** Writes to a streaming chat what leaves by `output`, unless a later node may. */
export async function streamIfLast(
	context: IExecuteFunctions,
	output: number,
	itemIndex: number,
	text: string,
): Promise<void> {
	if (!context.isStreaming()) return;
	const { name } = context.getNode();
	const next = (wiresFrom(context, name) ?? []).filter((wire) => wire.output === output);
	const later = context
		.getChildNodes(name)
		.filter((node) => next.some(({ to }) => to === node.name));
	const all = [...later, ...later.flatMap((node) => context.getChildNodes(node.name))];
	// Human Handoff passes the sentence on, and writes to no chat.
	if (all.some((node) => maySpeak(node) && !node.type.endsWith('.humanHandoff'))) return;
	await streamWhole(context, itemIndex, text);
}

export async function streamWhole(
	context: Pick<IExecuteFunctions, 'sendChunk'>,
	itemIndex: number,
	text: string,
): Promise<void> {
	// It returns a promise, though n8n's type says nothing of it.
	const chat: { sendChunk(type: ChunkType, itemIndex: number, text?: string): unknown } = context;
	await chat.sendChunk('begin', itemIndex);
	await chat.sendChunk('item', itemIndex, text);
	await chat.sendChunk('end', itemIndex);
}
