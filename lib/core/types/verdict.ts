import type { Language } from '../language';
import type { Fields } from '../values/json';
import type { ReplyTo } from './message';

/** What a judging function answers. */
export interface Judgement<Outcome extends string = string, Details extends object = Fields> {
	outcome: Outcome;
	/** A stable code for why, such as `no_coverage` or `hard_rule`. */
	signal: string;
	/** The sentence for a person, with the measured value and the limit. */
	reason: string;
	details: Details;
}

export const GUARD_NAMES = [
	'actionGuard',
	'answerCheck',
	'attemptsCounter',
	'conversationGate',
	'coverageGate',
	'enforcedSelection',
	'humanHandoff',
	'toolGuard',
] as const;
export type GuardName = (typeof GUARD_NAMES)[number];

/** A judgement that a guard gave and logged. */
export interface Verdict extends Judgement {
	id: string;
	guard: GuardName;
	/** The guard's name on the canvas. */
	node: string;
	/** Whether the agent had to abstain. A retry or a caveat is not a stop. */
	stopped: boolean;
}

/** One message or task on its way through a workflow. */
export interface Request {
	id: string;
	/** The agent that its records belong to: the workflow's ID, or a name that workflows share. */
	scope: string;
	/** The team's, for reasons and cases. */
	language: Language;
	/** The conversation's, where it is known. Read it with `customerLanguageOf`. */
	customerLanguage?: Language;
	conversationId?: string;
	messageId?: string;
	/** From a messaging provider: the customer's name there, and where a reply goes. */
	customerName?: string;
	replyTo?: ReplyTo;
	/** What was asked, in the person's own words. */
	question?: string;
	segment?: string;
	/** Names of fields whose values stay out of the log and of messages. */
	maskedFields?: string[];
}

/** What a guard writes on an item, under `holdpoint`. */
export interface Stamp extends Verdict {
	request: Request;
	/** The request's verdicts before this one, oldest first. */
	earlier: Verdict[];
	/** All that the agent must be told. */
	prompt?: string;
	customerMessage?: string;
	warning?: string;
}

/** A stamp's verdict alone, as it is listed under a later stamp's `earlier`. */
export function verdictOf(stamp: Verdict): Verdict {
	const { id, guard, node, outcome, signal, reason, details, stopped } = stamp;
	return { id, guard, node, outcome, signal, reason, details, stopped };
}

/** Of several Coverage Gates, the last one's verdict counts. */
export function lastCoverage(earlier: readonly Verdict[]): Verdict | undefined {
	return earlier.findLast(({ guard }) => guard === 'coverageGate');
}
