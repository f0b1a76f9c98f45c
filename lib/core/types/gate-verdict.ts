// What Conversation Gate finds.
import type { Media, NonMessage } from './message';

type Found<Outcome, Name, Details = object> = {
	outcome: Outcome;
	signal: Name;
	reason: string;
	details: Details;
	customerMessage?: string;
};

export interface ForAgent {
	prompt: string;
	/** How many became this turn. */
	messages: number;
	note?: string;
	noteBy?: string;
	state?: string;
	retried?: boolean;
	ad?: string;
	media?: Media;
}

export type GateJudgement =
	| Found<'agent', 'agent_has_it', ForAgent>
	| Found<'agent' | 'staySilent', 'released', { by?: string; note?: string; wasHeld: boolean }>
	| Found<'agent', 'state_set', { state?: string }>
	| Found<'agent', 'reply_recorded' | 'finished'>
	| Found<'needsHuman', 'no_conversation' | 'no_text' | 'human_requested'>
	| Found<'needsHuman', 'message_too_long', { length: number; limit: number }>
	| Found<'staySilent', NonMessage | 'joined'>
	| Found<'staySilent', 'redelivered', { firstAt?: string }>
	| Found<
			'staySilent',
			'person_has_it' | 'taken_over' | 'staff_wrote',
			{ by?: string; until: string; caseId?: string }
	  >
	| Found<'transcribe', 'to_transcribe', { media: Media; at: number }>;

export type GateOutcome = GateJudgement['outcome'];

export type GateSignal = GateJudgement['signal'];

/** The details of all its signals, together. */
export interface GateDetails extends ForAgent {
	wasHeld: boolean;
	length: number;
	limit: number;
	firstAt: string;
	until: string;
	at: number;
}
