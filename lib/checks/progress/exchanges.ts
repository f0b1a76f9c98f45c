import type { Entry, ToolTurn } from '../../core/types/turn';

/** What the customer wrote, what the agent then did, and what it answered. */
export interface Exchange {
	message: string;
	calls: ToolTurn[];
	reply: string;
	/** A guard answered in the agent's place. */
	stopped?: boolean;
	at?: number;
}

/** The exchanges since a person last wrote, oldest first. A message with no stored reply is one too. */
export function exchangesOf(entries: readonly (Entry & { at?: number })[]): Exchange[] {
	let exchanges: Exchange[] = [];
	for (const entry of entries) {
		if (entry.role === 'person' || entry.role === 'note') exchanges = [];
		const last = exchanges.at(-1);
		if (entry.role === 'customer') {
			exchanges.push({ message: entry.text, calls: [], reply: '', at: entry.at });
		} else if (entry.role === 'tool') {
			last?.calls.push(entry);
		} else if (entry.role === 'agent') {
			const said = { reply: entry.text, stopped: entry.standIn };
			if (last?.reply === '') Object.assign(last, said);
			else exchanges.push({ message: '', calls: [], ...said, at: entry.at });
		}
	}
	return exchanges;
}
