// The part of a conversation that coverage reads, and the sources that it holds.
import { SettingsError } from '../../../core/errors';
import type { Passage } from '../../../core/types/coverage-verdict';
import type { Turn } from '../../../core/types/turn';
import { callFailed } from '../../../core/values/call-result';
import { isFields } from '../../../core/values/json';
import { MAX_TURN_LENGTH, MAX_TURNS } from './limits';

const RECENT_SOURCES = 4;

export interface Conversation {
	history: readonly Turn[];
	agentHasTools: boolean;
}

function cut(text: unknown): string {
	if (typeof text === 'string') return text.slice(0, MAX_TURN_LENGTH);
	throw new SettingsError('Each turn of the history needs a "text", or for a tool a "result".');
}

export function conversationOf({
	history,
	agentHasTools = false,
}: Partial<Conversation>): Conversation | undefined {
	if (history === undefined && !agentHasTools) return undefined;
	if (history !== undefined && !(history instanceof Array && history.every(isFields))) {
		throw new SettingsError('The history must be a list of turns.');
	}
	const recent = (history ?? [])
		.slice(-MAX_TURNS)
		.map((turn: Turn) =>
			turn.role === 'tool'
				? { ...turn, result: cut(turn.result) }
				: { ...turn, text: cut(turn.text) },
		);
	// A failed search repeats its query, and would seem to know the subject.
	const succeeded = (turn: Turn): boolean =>
		turn.role !== 'tool' || !callFailed(turn.result, turn.effect);
	return { history: recent.filter(succeeded), agentHasTools };
}

/** What a tool found or a person wrote. The agent's and the customer's own words are no source. */
export function sourcesIn(history: readonly Turn[]): Passage[] {
	return history
		.flatMap((turn): Passage[] => {
			if (turn.role === 'person') return [{ text: turn.text, known: true }];
			if (turn.role !== 'tool' || turn.effect === 'write') return [];
			return [{ text: turn.result, source: turn.name, known: true }];
		})
		.slice(-RECENT_SOURCES);
}
