export type Effect = 'read' | 'write' | 'unknown';

/** One step of a conversation, as the checks read it. */
export type Turn =
	| { role: 'customer' | 'agent' | 'person'; text: string }
	| {
			role: 'tool';
			name: string;
			effect: Effect;
			args: object;
			result: string;
	  };

export type ToolTurn = Extract<Turn, { role: 'tool' }>;

/** What the store keeps: the turns, and what went on beside them that the customer never saw. */
export type Entry =
	| (Turn & {
			/** A person's name. */
			by?: string;
			/** A guard said this in the agent's place. */
			standIn?: true;
			/** The customer wrote this while a person had the conversation. */
			unheard?: true;
	  })
	/** A passage that was found for the agent. */
	| { role: 'evidence'; text: string; source?: string }
	/** An answer that a guard held back. */
	| { role: 'held'; text: string }
	/** What a person told the agent. */
	| { role: 'note'; text: string; by?: string };

export type StoredEntry = Entry & { id: string; requestId: string | null; at: number };

export function isTurn<Kept extends Entry>(entry: Kept): entry is Kept & Turn {
	return entry.role !== 'evidence' && entry.role !== 'held' && entry.role !== 'note';
}
