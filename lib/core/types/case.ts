import type { Language } from '../language';
import type { Fields } from '../values/json';
import type { Proposal } from './proposal';

/** What the person must do. */
export const VERBS = ['decide', 'write', 'authorize'] as const;
export type Verb = (typeof VERBS)[number];

export const CHOICES = ['approved', 'rejected', 'replied'] as const;
export type Choice = (typeof CHOICES)[number];

export type CaseStatus = 'open' | Choice | 'expired';

/** How the person's answer compares with what the agent would have done. */
export type Comparison = 'same' | 'different' | 'nothing_to_compare';

/** A `queued` notice counts as told: it is stored, and is tried until it is sent. */
export type Delivery = 'pending' | 'queued' | 'delivered' | 'undelivered';

export type NoticeKind = 'opened' | 'reminder' | 'escalation';

export const BRIEF_FIELDS = ['asked', 'did', 'why', 'collected', 'notDone'] as const;
export type BriefField = (typeof BRIEF_FIELDS)[number];

/** Five of a case's six fields; the verb is the sixth. One that is absent was not recorded. */
export type Brief = Partial<Record<BriefField, string>>;

/** What there is to decide on. */
export interface Matter {
	/** The action that a guard stopped. */
	proposal?: Proposal;
	/** Its arguments, masked. */
	shownArgs?: Fields;
	/** The reply that the agent had written, masked. */
	draft?: string;
	/** Why it cannot be approved, when it cannot. */
	barred?: 'denied' | 'unchecked';
	/** Whether the agent stays silent in this conversation while the case is open. */
	holdsConversation: boolean;
	/** Whether it falls silent once a person has written to the customer. */
	holdsOnceWritten?: boolean;
	/** Holdpoint itself tells the customer how it ended. After a step, the workflow does. */
	tellsCustomer?: boolean;
	customerLanguage?: Language;
	/** Set as it expires, if a person had written to the customer or given the conversation back. */
	wasAttended?: boolean;
	/** It expired once, and the run that asked has gone on. */
	wasReopened?: boolean;
	/** Arguments that cannot be edited, by their paths, since `node` reads them from before the guard. */
	fixed?: { node: string; fields: string[] };
	/** How long an approval stays usable. */
	approvalLifeMs: number;
	maskedFields?: string[];
	timeZone: string;
}

export interface Decision {
	choice: Choice;
	by: string;
	at: number;
	/** Where it was made, such as `link`, `inbox` or `slack`. */
	via: string;
	comparison: Comparison;
	reason?: string;
	reply?: string;
	/** The approved arguments, edits included. */
	args?: Fields;
	edited?: boolean;
	/** Whether the person thinks that the guard was right to stop, if they said. */
	needed?: boolean;
	/** What a person put in place of an answer that broke its contract. */
	repaired?: Fields;
}

/** A case before it is stored. */
export interface NewCase {
	id: string;
	deadline: number;
	scope: string;
	segment?: string;
	language: Language;
	requestId: string;
	conversationId?: string;
	/** The verdict that stopped the agent. */
	verdictId?: string;
	guard?: string;
	signal: string;
	verb: Verb;
	brief: Brief;
	matter: Matter;
	repeatKey: string;
}

export interface Case extends Omit<NewCase, 'repeatKey'> {
	handoffId: string;
	at: number;
	status: CaseStatus;
	claimedBy?: string;
	decision?: Decision;
	result?: CaseResult;
}

/** What came of an approved action. */
export interface CaseResult {
	state: 'waiting' | 'ran' | 'failed' | 'not_run';
	/** The nodes that acted, or the one that failed or stopped it. */
	node?: string;
	error?: string;
	/** The execution in n8n's editor, where its Retry would run the write again. */
	retryAt?: string;
}

/** Something that a case tells its customer. */
export interface CaseMessage {
	id: string;
	at: number;
	/** Absent for Holdpoint's own sentences. */
	by?: string;
	text: string;
	/** A `new` one waits for its run to wake, and a `kept` one opens the next reply. */
	state: 'new' | 'kept' | 'sent';
	/** Why the workflow could not send it. */
	error?: string;
}

/** Someone asked to write has nothing to approve, unless the agent proposed something. */
export function canBeApproved({ verb, matter }: Pick<NewCase, 'verb' | 'matter'>): boolean {
	if (matter.barred) return false;
	return verb !== 'write' || matter.proposal !== undefined || matter.draft !== undefined;
}

/** Whether one channel took a message. */
export interface Receipt {
	channel: string;
	ok: boolean;
	/** It waits for a digest, or for the channel's rate limit. */
	queued?: true;
	error?: string;
	/** What the channel calls the message, for changing it later. */
	reference?: Fields;
}

export function customerLanguageOfCase({
	matter,
	language,
}: Pick<Case, 'matter' | 'language'>): Language {
	return matter.customerLanguage ?? language;
}
