// The end of a conversation, as a notice quotes it.
import { shorten } from '../../../core/text/shorten';
import type { Store } from '../../../store/store';
import { recentTurns } from '../../conversations/turns';
import type { ShownCase } from './display';
import { maskedText } from './masking';

const SPEAKERS = ['customer', 'agent', 'person'] as const;
const TURNS_QUOTED = 6;
/** A message that is rewritten later must get past what was said since. */
const TURNS_READ = 40;
const MAX_QUOTED_LENGTH = 300;

export interface LastTurn {
	role: (typeof SPEAKERS)[number];
	text: string;
}

/** What led up to a lone case's question, which the notice shows apart. */
export async function lastTurnsOf(
	db: Store,
	cases: readonly (ShownCase & { at?: number })[],
): Promise<LastTurn[]> {
	const [one] = cases;
	if (!one?.conversationId || cases.length > 1) return [];
	const { scope, conversationId, requestId, matter, brief, at = Infinity } = one;
	const entries = await recentTurns(db, { scope, conversationId }, TURNS_READ, SPEAKERS);
	return entries
		.filter((entry) => entry.at <= at)
		.flatMap((entry): LastTurn[] => {
			const role = SPEAKERS.find((speaker) => speaker === entry.role);
			if (!role || entry.role === 'tool') return [];
			const isOwn = entry.requestId === requestId && (role !== 'customer' || !!brief.asked);
			const text = maskedText(matter, entry.text)?.replace(/\s+/g, ' ') ?? '';
			return isOwn ? [] : [{ role, text: shorten(text, MAX_QUOTED_LENGTH) }];
		})
		.slice(-TURNS_QUOTED);
}
