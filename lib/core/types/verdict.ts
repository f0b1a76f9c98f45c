import type { Language } from '../language';
import { type Fields, isFields } from '../values/json';
import type { ActionOutcome, ActionSignal, GuardedDetails, ToolSignal } from './action-verdict';
import type { AnswerDetails, AnswerOutcome, AnswerSignal } from './answer-verdict';
import type { AttemptDetails, AttemptOutcome, AttemptSignal } from './attempts-verdict';
import type { CoverageDetails, CoverageOutcome, CoverageSignal } from './coverage-verdict';
import type { GateDetails, GateOutcome, GateSignal } from './gate-verdict';
import type { HandoffDetails, HandoffOutcome, HandoffSignal } from './handoff-verdict';
import type { ReplyTo } from './message';
import type { SelectionDetails, SelectionOutcome, SelectionSignal } from './selection-verdict';

/** What a judging function answers. */
export interface Judgement<
	Outcome extends string = string,
	Details extends object = Fields,
	Code extends string = string,
> {
	outcome: Outcome;
	/** A stable code for why, such as `no_coverage` or `hard_rule`. */
	signal: Code;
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

/** Of every guard's node. One that was saved at an earlier version refuses to run. */
export const GUARD_VERSION = 2;

/** What each guard finds. */
interface Findings {
	actionGuard: Judgement<ActionOutcome, GuardedDetails, ActionSignal>;
	answerCheck: Judgement<AnswerOutcome, AnswerDetails, AnswerSignal>;
	attemptsCounter: Judgement<AttemptOutcome, AttemptDetails, AttemptSignal>;
	conversationGate: Judgement<GateOutcome, GateDetails, GateSignal>;
	coverageGate: Judgement<CoverageOutcome, CoverageDetails, CoverageSignal>;
	enforcedSelection: Judgement<SelectionOutcome, SelectionDetails, SelectionSignal>;
	humanHandoff: Judgement<HandoffOutcome, HandoffDetails, HandoffSignal>;
	toolGuard: Judgement<ActionOutcome, GuardedDetails, ToolSignal>;
}

/** Any guard may fail, or find that a person has taken the conversation. */
export type SharedSignal = 'guard_error' | 'store_down' | 'person_has_it';

interface SharedDetails {
	/** This guard's part of `holdpoint.prompt`. */
	prompt?: string;
	/** The case that the stop opened. */
	caseId?: string;
	personTold?: boolean;
	/** Who has the conversation. */
	by?: string;
}

export type OutcomeOf<Name extends GuardName> = Findings[Name]['outcome'];
export type SignalOf<Name extends GuardName> = Findings[Name]['signal'] | SharedSignal;
export type Signal = SignalOf<GuardName>;

/** Any detail may be absent: a guard that failed has none, and an earlier release logged fewer. */
export type DetailsOf<Name extends GuardName> = Partial<Findings[Name]['details']> & SharedDetails;

export type JudgementOf<Name extends GuardName> = Judgement<
	OutcomeOf<Name> | 'staySilent',
	DetailsOf<Name>,
	SignalOf<Name>
>;

/** A judgement that a guard gave and logged. Its `guard` tells its signals and details. */
export type Verdict<Name extends GuardName = GuardName> = {
	[One in Name]: JudgementOf<One> & {
		id: string;
		guard: One;
		/** The guard's name on the canvas. */
		node: string;
		/** Whether the agent had to abstain. A retry or a caveat is not a stop. */
		stopped: boolean;
	};
}[Name];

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
export type Stamp<Name extends GuardName = GuardName> = Verdict<Name> & {
	request: Request;
	/** The request's verdicts before this one, oldest first. */
	earlier: Verdict[];
	/** All that the agent must be told. */
	prompt?: string;
	customerMessage?: string;
	warning?: string;
};

/** A stamp's verdict alone, as it is listed under a later stamp's `earlier`. */
export function verdictOf<Name extends GuardName>(stamp: Verdict<Name>): Verdict<Name> {
	const { id, guard, node, outcome, signal, reason, details, stopped } = stamp;
	return { id, guard, node, outcome, signal, reason, details, stopped };
}

/** Of several Coverage Gates, the last one's verdict counts. */
export function lastCoverage(earlier: readonly Verdict[]): Verdict<'coverageGate'> | undefined {
	return earlier.findLast((one) => one.guard === 'coverageGate');
}

export function isOfAction(verdict: Verdict): verdict is Verdict<'actionGuard' | 'toolGuard'> {
	return verdict.guard === 'actionGuard' || verdict.guard === 'toolGuard';
}

/** What a guard wrote on an item. Anyone can send such a field, so know first that a guard gave the item. */
export function stampOn(json: Fields | undefined): Stamp | undefined {
	const stamp = json?.holdpoint;
	const isWhole = isFields(stamp) && isFields(stamp.request) && Array.isArray(stamp.earlier);
	return isWhole ? (stamp as unknown as Stamp) : undefined;
}
