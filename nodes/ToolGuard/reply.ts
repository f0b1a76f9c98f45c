// What Tool Guard does for the conversation where no guard before or after the agent does it.
import type { IExecuteFunctions, INodeExecutionData, ITaskData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { hasCustomer } from '../../lib/core/types/request';
import type { Entry } from '../../lib/core/types/turn';
import type { Request } from '../../lib/core/types/verdict';
import { stillUnsaid } from '../../lib/records/cases/ending/messages';
import { messageIdOf, recordTurns, replyIdOf } from '../../lib/records/conversations/turns';
import { turnOfCall } from '../../lib/records/tool-calls/call-turns';
import { instanceStore } from '../../lib/store/instance';
import type { AgentInput } from '../shared/agent/agent-input';
import { nodeNamed, runsOf } from '../shared/engine/agent-engine';
import { agentMemory, type KeptTrail, runKey } from '../shared/engine/agent-memory';
import { AI_AGENT } from '../shared/engine/ancestry';
import { hooksOf } from '../shared/engine/hooks';
import { checkAfter } from '../shared/engine/streaming';
import { unguardedCalls } from '../shared/engine/tool-runs';
import { isNewMessage } from '../shared/run/guard-turns';

/** The agents whose answers are watched, by the execution's hooks. */
const watched = new WeakMap<object, Set<string>>();
/** By trail: what a case left unsaid, as it was when the agent began. */
const unsaidOf = new WeakMap<KeptTrail, Promise<string | undefined>>();

function warnOf(context: IExecuteFunctions): (error: unknown) => undefined {
	return (error) =>
		void context.logger.warn(`Tool Guard could not keep the conversation. ${messageOf(error)}`);
}

async function store(
	of: Request,
	turns: { entry: Entry; id?: string }[],
	context?: unknown,
): Promise<void> {
	const at = Date.now();
	await recordTurns(
		await instanceStore(),
		turns.map((turn) => ({ ...turn, of, at, context })),
	);
}

async function hear(
	{ context }: AgentInput,
	{ request, earlier }: KeptTrail,
	index: number,
): Promise<string | undefined> {
	const { question: text, conversationId } = request;
	if (earlier.length === 0 && text !== undefined && isNewMessage(context, request)) {
		const message = { entry: { role: 'customer', text }, id: messageIdOf(request) } as const;
		await store(request, [message], context.getInputData()[index]?.json);
	}
	if (!conversationId) return undefined;
	return (await stillUnsaid(await instanceStore(), request)) || undefined;
}

async function storeReplies(
	context: IExecuteFunctions,
	agent: string,
	task: ITaskData,
): Promise<void> {
	const run = runsOf(context, agent).length - 1;
	const trails = agentMemory(context).trails[runKey(agent, run)] ?? [];
	const answers: INodeExecutionData[] = task.data?.main?.[0] ?? [];
	for (const answer of answers) {
		const [paired = 0] = [answer.pairedItem ?? []].flat();
		const item = typeof paired === 'number' ? paired : paired.item;
		const [trail, text] = [trails[item], answer.json.output];
		if (!trail || !hasCustomer(trail.request) || typeof text !== 'string') continue;
		const { request } = trail;
		// What opens the reply is a turn already.
		const own = text.replace((await unsaidOf.get(trail)) ?? '', '').trim();
		const { calls } = unguardedCalls(context, { agent, run, item, output: answer.json });
		await store(request, [
			...calls.map((call) => ({ entry: turnOfCall(call) })),
			{ entry: { role: 'agent', text: own }, id: replyIdOf(request) },
		]);
	}
}

function watchAnswers({ context, agent }: AgentInput): void {
	const hooks = hooksOf(context);
	if (!hooks || watched.get(hooks)?.has(agent) || checkAfter(context, agent)) return;
	watched.set(hooks, (watched.get(hooks) ?? new Set<string>()).add(agent));
	hooks.addHandler('nodeExecuteAfter', async (node, task) => {
		if (node === agent) await storeReplies(context, agent, task).catch(warnOf(context));
	});
}

/**
 * Stores the customer's message and the agent's reply. If how a case ended is to open that reply, it
 * gives what the model must know of it.
 */
export async function joinConversation(input: AgentInput): Promise<string | undefined> {
	const { context, agent, trails } = input;
	if (nodeNamed(context, agent)?.type !== AI_AGENT) return undefined;
	if (!trails.some(({ request }) => hasCustomer(request))) return undefined;
	watchAnswers(input);
	let unsaid: string | undefined;
	for (const [index, trail] of trails.entries()) {
		if (!unsaidOf.has(trail)) unsaidOf.set(trail, hear(input, trail, index).catch(warnOf(context)));
		unsaid = await unsaidOf.get(trail);
	}
	// Several items share one set of tools.
	const [only, ...others] = trails;
	if (!only || others.length > 0 || !unsaid) return undefined;
	return SAY[only.request.language].toolCalls.settled(unsaid);
}
