// What Tool Guard's reviewer and the agent's tool share: one case, opened in the middle of an agent's run.
import type { IDataObject, IExecuteFunctions, INode } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import type { Verb } from '../../lib/core/types/case';
import { hasCustomer } from '../../lib/core/types/request';
import type { Request } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import type { Account } from '../../lib/records/cases/account/brief';
import { draftCase } from '../../lib/records/cases/account/draft';
import type { HandoffJudgement } from '../../lib/records/cases/handoff/outcome';
import { commonFields } from '../../lib/records/tool-calls/callers';
import { toolCallsOf } from '../../lib/records/tool-calls/log';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { withoutPayload } from '../../lib/sources/providers/read-payload';
import { instanceStore } from '../../lib/store/instance';
import { engineCallOf } from '../shared/engine/agent-engine';
import { AI_AGENT } from '../shared/engine/ancestry';
import { writesLater } from '../shared/engine/paths';
import { withChatFields } from '../shared/request/chat-fields';
import { TrailFinder } from '../shared/request/trail';
import { caseSettingsReader } from './case-settings';
import { type Draft, sendCases, type Sent } from './open-cases';
import { plainNode } from './waiting/queue';

export interface SubNodeCase extends Pick<Account, 'request' | 'earlier' | 'cause'> {
	verb?: Verb;
	why?: string;
	/** The tool whose call this is. It is under way, and no part of what was done. */
	ownTool?: string;
	/** Tool Guard's, for when it is run again with the approval. */
	errand?: unknown;
}

/** The news leaves as a further answer of the agent's. That needs to know whose item it is. */
function awaitedAtAgent(
	context: IExecuteFunctions,
	{ request, earlier, cause, errand }: SubNodeCase,
): Draft['awaited'] {
	let agent = context.getExecuteData();
	let index: number | undefined;
	for (let call = engineCallOf(context, agent); call; call = engineCallOf(context, agent))
		({ caller: agent, itemIndex: index } = call);
	const items = agent.data.main?.[0] ?? [];
	index ??= items.length === 1 ? 0 : undefined;
	if (agent.node.type !== AI_AGENT || index === undefined) return undefined;
	if (!cause.proposal && !hasCustomer(request)) return undefined;

	const { name } = agent.node;
	const source = structuredClone(agent.source);
	const guard = (context as { parentNode?: INode }).parentNode;
	if (cause.proposal && (!guard || errand === undefined)) return undefined;
	const entry = guard && { node: plainNode(guard), data: agent.data, source };
	return {
		from: { kind: 'agent', name, source },
		index,
		item: { json: withChatFields({}, request, items[index], false) as IDataObject },
		request,
		earlier: [...earlier],
		speaks: true,
		writesLater: writesLater(context, name, [0]),
		call: cause.proposal && entry && { entry, errand },
	};
}

/** `context` is that of `agentInput`. */
export async function sendCase(
	context: IExecuteFunctions,
	given: SubNodeCase,
): Promise<HandoffJudgement> {
	const { earlier, cause } = given;
	const items = context.getInputData();
	const own = { ...given.request };
	if (items.length === 1) new TrailFinder(context, context.getNode()).overrideWhatWorks(own, 0);
	// A grant is looked for in the scope and conversation of the guard that asked.
	const { scope, conversationId } = given.request;
	const request = cause.proposal ? { ...own, scope, conversationId } : own;

	const logged = await instanceStore()
		.then((db) => toolCallsOf(db, request.id))
		.catch(() => []);
	const calls = logged.filter(({ tool, status }) => tool !== given.ownTool || status !== 'started');
	const fields = commonFields(
		items.map(({ json }) => (request.replyTo ? withoutPayload(json) : json)),
	);
	const { settings, overrides, warning } = caseSettingsReader(context, given.verb)(0, Date.now());
	overrides.why ??= given.why;
	const account = { request, earlier, cause, calls, fields, overrides };
	const newCase = draftCase(account, { ...settings, tellsCustomer: true });
	const awaited = awaitedAtAgent(context, { ...given, request });
	const [{ judgement }] = (await sendCases(context, [
		{ index: 0, newCase, replyTo: request.replyTo, warning, awaited },
	])) as [Sent];
	await logHandoff(context, request, judgement);
	return judgement;
}

async function logHandoff(
	context: IExecuteFunctions,
	request: Request,
	{ outcome, signal, reason, details }: HandoffJudgement,
): Promise<void> {
	const given = { id: newId(), guard: 'humanHandoff', node: context.getNode().name } as const;
	const verdict = { ...given, outcome, signal, reason, details, stopped: true };
	const entry = { verdict, request, at: Date.now(), executionId: context.getExecutionId() };
	await instanceStore()
		.then((db) => logVerdicts(db, [entry]))
		.catch((error) =>
			context.logger.warn(`Holdpoint could not log a verdict. ${messageOf(error)}`),
		);
}
