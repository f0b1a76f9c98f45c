// What happened, in order: the stored conversation, with the case's own history woven in.
import { masked } from '../../../core/privacy/mask';
import { MINUTE_MS } from '../../../core/time/units';
import type { Case } from '../../../core/types/case';
import type { Entry, StoredEntry } from '../../../core/types/turn';
import { maskedHistory } from '../../../records/cases/account/masking';
import { type HistoryEntry, type HistoryKind, historyOf } from '../../../records/cases/history';
import { type Hold, holdsOn } from '../../../records/conversations/ownership';
import { recentTurns } from '../../../records/conversations/turns';
import type { Store } from '../../../store/store';

export const SHOWN_ENTRIES = 200;
/** How long after a decision the customer is still being told of it. */
export const AFTERMATH_MS = 2 * MINUTE_MS;
const COMPARED_LENGTH = 1000;

export type Moment =
	(Entry & { at: number; requestId?: string | null }) | ({ role: 'event' } & HistoryEntry);

export interface Story {
	moments: Moment[];
	/** What keeps the agent silent now. */
	holds: Hold[];
	/** Whether there were earlier turns than these. */
	isCut: boolean;
}

const SPEAKERS: Partial<Record<HistoryKind, 'customer' | 'person'>> = {
	message: 'customer',
	repeated: 'customer',
	wrote: 'person',
	replied: 'person',
};

/** A case may have no turns: it is older than they are, they were pruned, or it has no customer. */
function weave(
	one: Case,
	turns: readonly StoredEntry[],
	history: readonly HistoryEntry[],
): Moment[] {
	const isTold = (role: Entry['role'], text: string): boolean =>
		turns.some(
			(turn) =>
				turn.role === role && 'text' in turn && turn.text.includes(text.slice(0, COMPARED_LENGTH)),
		);
	const { asked } = one.brief;
	const { draft } = one.matter;
	const before: Moment[] = [];
	const at = turns.find(({ requestId }) => requestId === one.requestId)?.at ?? one.at;
	if (asked && !isTold('customer', asked)) before.push({ role: 'customer', text: asked, at });
	const unstored: Moment[] =
		draft && !isTold('held', draft) ? [{ role: 'held', text: draft, at: one.at }] : [];

	const happened = history.flatMap((entry, n): Moment[] => {
		if (entry.kind === 'opened' && history[n + 1]?.kind === 'delivered') return [];
		const role = SPEAKERS[entry.kind];
		if (!role) return [{ role: 'event', ...entry }];
		const { text, ...rest } = entry;
		const words: Moment[] =
			text && !isTold(role, text) ? [{ role, text, at: entry.at, by: entry.by }] : [];
		const isOnlyWords = entry.kind === 'message' || entry.kind === 'wrote';
		return isOnlyWords ? words : [...words, { role: 'event', ...rest }];
	});
	// A reply takes the place of the one before it, and so keeps that one's time: the store's order counts.
	let latest = 0;
	const ordered = turns.map((turn) => ({ ...turn, at: (latest = Math.max(latest, turn.at)) }));
	return [...before, ...ordered, ...unstored, ...happened].sort((a, b) => a.at - b.at);
}

export async function storyOf(db: Store, one: Case, now: number): Promise<Story> {
	const { scope, conversationId, requestId, matter, decision } = one;
	const history = await historyOf(db, one.id);
	const holds = conversationId ? await holdsOn(db, { scope, conversationId }, now) : [];
	// A settled case's link is no window on what the customer writes for ever after.
	const goesOn = one.status === 'open' || holds.some(({ since }) => since === decision?.at);
	const until = goesOn ? undefined : (history.at(-1)?.at ?? one.at) + AFTERMATH_MS;
	const turns = await recentTurns(
		db,
		{ scope, conversationId, id: requestId },
		SHOWN_ENTRIES,
		undefined,
		until,
	);
	const secrets = [matter.proposal?.args, matter.proposal?.facts];
	const shown = turns.map((turn): StoredEntry =>
		turn.role === 'tool'
			? {
					...turn,
					...masked({ args: turn.args, result: turn.result }, matter.maskedFields, secrets),
				}
			: { ...turn, text: masked(turn.text, matter.maskedFields, secrets) },
	);
	return {
		moments: weave(one, shown, maskedHistory(matter, history)),
		holds: goesOn ? holds : [],
		isCut: turns.length === SHOWN_ENTRIES,
	};
}
