// What Human Handoff says of a case.
import type { Choice, Decision, Receipt } from './case';

/** In the order of Human Handoff's outputs. */
export const HANDOFF_OUTCOMES = [
	'unresolved',
	'handed_off',
	'replied',
	'rejected',
	'approved',
] as const;

export type HandoffOutcome = (typeof HANDOFF_OUTCOMES)[number];

export type HandoffSignal =
	| Choice
	| 'handed_off'
	| 'repeat'
	| 'message'
	| 'done'
	| 'changed'
	| 'failed'
	| 'expired'
	| 'undelivered'
	| 'grant_gone';

export interface HandoffDetails extends Partial<Omit<Decision, 'choice' | 'at'>> {
	caseId?: string;
	delivered?: boolean;
	channels?: Receipt[];
	/** What the customer is told out of hours. */
	whenBack?: string;
	decidedBy?: string;
	decidedAt?: string;
}
