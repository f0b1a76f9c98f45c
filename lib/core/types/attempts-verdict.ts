// What Attempts Counter finds.

export type AttemptOutcome = 'escalate' | 'changeApproach' | 'continue';

export type AttemptSignal =
	| 'progress'
	| 'within_limit'
	| 'approach_failed'
	| 'too_many_attempts'
	| 'repeated_reply'
	| 'no_progress'
	| 'no_conversation';

export type Setback = 'same_reply' | 'same_message' | 'no_answer' | 'complaint' | 'tools_failed';

export interface Tally {
	/** Failed attempts at this intent. */
	count: number;
	/** Failed attempts at any intent since the last progress. */
	turns: number;
	/** How often the agent has given nearly this reply in those turns. */
	repeats: number;
	redelivered: boolean;
}

export interface AttemptRules {
	changeApproachAt: number;
	escalateAt: number;
	/** Failed attempts under any intent. */
	turnLimit: number;
	/** Nearly equal replies. */
	repeatLimit: number;
}

export interface AttemptDetails extends Tally, Omit<AttemptRules, 'escalateAt'> {
	intent?: string;
	limit: number;
	/** What showed that this turn got nowhere, where the counter read that itself. */
	setback?: Setback;
	/** What to tell the agent when it must change its approach, and otherwise empty. */
	prompt: string;
}
