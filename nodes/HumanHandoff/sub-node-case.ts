// What the reviewer and the agent's tool share: one case, opened in the middle of an agent's run.
import type { IExecuteFunctions } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import type { Verb } from '../../lib/core/types/case';
import type { Request } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import type { Account } from '../../lib/records/cases/brief';
import { draftCase } from '../../lib/records/cases/draft';
import { canBeAwaited, handOff } from '../../lib/records/cases/hand-off';
import { type HandoffJudgement, judgeSending } from '../../lib/records/cases/outcome';
import { commonFields } from '../../lib/records/tool-calls/callers';
import { toolCallsOf } from '../../lib/records/tool-calls/log';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { instanceStore } from '../../lib/store/instance';
import { TrailFinder } from '../shared/trail';
import { caseSettingsReader } from './case-settings';
import { routeReader, sendersFor } from './channels';
import { linkedWait } from './link';

export interface SubNodeCase extends Pick<Account, 'request' | 'earlier' | 'cause'> {
	verb?: Verb;
	why?: string;
	/** The tool whose call this is. It is under way, and no part of what was done. */
	ownTool?: string;
	waitId?: string;
}

export interface SentCase {
	judgement: HandoffJudgement;
	caseId?: string;
	/** Set if the execution should wait for it. */
	deadline?: number;
}

/** `context` is that of `agentInput`. */
export async function sendCase(context: IExecuteFunctions, given: SubNodeCase): Promise<SentCase> {
	const { earlier, cause, waitId } = given;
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
	const fields = commonFields(items.map(({ json }) => json));
	const { settings, overrides, warning } = caseSettingsReader(context, given.verb)(0, Date.now());
	overrides.why ??= given.why;
	const newCase = draftCase({ request, earlier, cause, calls, fields, overrides }, settings);

	const wait = linkedWait(context, waitId);
	const senders = sendersFor(context, routeReader(context)(0), []);
	const result = await handOff({
		store: instanceStore,
		clock: Date.now,
		cases: [newCase],
		senders,
		wait,
	});
	const judgement = judgeSending(result, 0, cause.proposal !== undefined, request.language);
	judgement.warning ??= warning;
	const [opened] = result.opened;
	const waits = wait && canBeAwaited(result, 0);
	return { judgement, caseId: opened?.caseId, deadline: waits ? newCase.deadline : undefined };
}

export async function logHandoff(
	context: IExecuteFunctions,
	request: Request,
	{ outcome, signal, reason, details }: HandoffJudgement,
): Promise<void> {
	const given = { id: newId(), guard: 'humanHandoff', node: context.getNode().name } as const;
	const verdict = { ...given, outcome, signal, reason, details, stopped: outcome !== 'approved' };
	const entry = { verdict, request, at: Date.now(), executionId: context.getExecutionId() };
	await instanceStore()
		.then((db) => logVerdicts(db, [entry]))
		.catch((error) =>
			context.logger.warn(`Holdpoint could not log a verdict. ${messageOf(error)}`),
		);
}
