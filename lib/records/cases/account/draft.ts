import type { Matter, NewCase, Verb } from '../../../core/types/case';
import { askerOf, hasCustomer } from '../../../core/types/request';
import { fingerprint } from '../../../core/values/fingerprint';
import { isNestedDeeperThan } from '../../../core/values/nesting';
import { newId } from '../../../core/values/new-id';
import { indexable } from '../../../store/indexable';
import { MAX_CONVERSATION_ID_LENGTH, MAX_SCOPE_LENGTH } from '../../conversations/limits';
import { MAX_NESTING } from '../limits';
import { type Account, writeBrief } from './brief';
import { maskedAccount } from './masking';

export interface CaseSettings extends Pick<
	Matter,
	'approvalLifeMs' | 'timeZone' | 'tellsCustomer' | 'fixed'
> {
	/** By default it follows from the stop. */
	verb?: Verb;
	deadline: number;
	/** By default it follows from the stop too: see `holdsByItself`. */
	holdsConversation?: boolean;
}

/** These stop a whole conversation, so its further messages are the same case. */
const CONVERSATION_GUARDS = ['attemptsCounter', 'conversationGate'];

function repeatKeyOf({ request, cause, fields }: Account): string {
	const { scope, conversationId, question } = request;
	if (cause.proposal) {
		const { action, args, facts, party, charge } = cause.proposal;
		// A customer who asks again has a new idempotency key. Without a conversation, so has a stranger.
		const who = [conversationId ?? charge?.once, party];
		return fingerprint([scope, who, action, args, facts, cause.barred]);
	}
	const guard = cause.stops.at(-1)?.guard;
	if (conversationId && guard && CONVERSATION_GUARDS.includes(guard)) {
		return fingerprint([scope, conversationId, guard]);
	}
	// Two nameless people may ask the same thing, and each needs an answer.
	const who = askerOf(request);
	const { holdpoint, ...own } = fields;
	const isAboutQuestion = conversationId && question && guard && guard !== 'actionGuard';
	const what = isAboutQuestion ? question : [question, own];
	return fingerprint([scope, who, guard, isNestedDeeperThan(what, MAX_NESTING) ? newId() : what]);
}

/** What cannot be shown whole must not be approved, yet a person still hears of it. */
function withinLimits(account: Account): Account {
	const { proposal, barred = 'unchecked' } = account.cause;
	const tooDeep = [proposal?.args, proposal?.facts].some((one) =>
		isNestedDeeperThan(one, MAX_NESTING),
	);
	return tooDeep
		? { ...account, cause: { ...account.cause, proposal: undefined, barred } }
		: account;
}

function verbOf({ cause, request }: Account): Verb {
	if (cause.proposal && !cause.barred) return 'authorize';
	return hasCustomer(request) ? 'write' : 'decide';
}

/** Under a guard's Person input, one open question does not end a conversation that can go on. */
function holdsByItself({ cause }: Account, { verb }: CaseSettings): boolean {
	if (verb !== undefined) return cause.proposal === undefined;
	return CONVERSATION_GUARDS.includes(cause.stops.at(-1)?.guard ?? '');
}

export function draftCase(given: Account, settings: CaseSettings): NewCase {
	const account = withinLimits(given);
	const { request, cause } = account;
	const shown = maskedAccount(account);
	const stop = cause.stops.at(-1);
	const holds = settings.holdsConversation ?? holdsByItself(account, settings);
	return {
		id: newId(),
		deadline: settings.deadline,
		scope: indexable(request.scope, MAX_SCOPE_LENGTH),
		segment: request.segment,
		language: request.language,
		requestId: request.id,
		conversationId:
			request.conversationId && indexable(request.conversationId, MAX_CONVERSATION_ID_LENGTH),
		verdictId: stop?.id,
		guard: stop?.guard,
		signal: stop?.signal ?? 'handoff',
		verb: settings.verb ?? verbOf(account),
		brief: writeBrief(shown),
		matter: {
			proposal: cause.proposal,
			shownArgs: shown.cause.proposal?.args,
			// After any other stop, approving the agent's text would undo the guard.
			draft: !stop || stop.guard === 'answerCheck' ? shown.draft : undefined,
			barred: cause.barred ?? (stop?.guard === 'enforcedSelection' ? 'denied' : undefined),
			holdsConversation: holds && request.conversationId !== undefined,
			holdsOnceWritten: settings.holdsConversation ?? cause.proposal === undefined,
			tellsCustomer: settings.tellsCustomer && hasCustomer(request),
			customerLanguage: request.customerLanguage,
			fixed: settings.fixed,
			approvalLifeMs: settings.approvalLifeMs,
			maskedFields: request.maskedFields,
			timeZone: settings.timeZone,
		},
		repeatKey: repeatKeyOf(account),
	};
}
