// Some providers show what the workflow sent just as they show what staff wrote. The stored
// conversation tells them apart.
import { MASK } from '../../core/privacy/mask';
import { fold } from '../../core/text/fold';
import type { StoredEntry } from '../../core/types/turn';
import { ECHO_MS } from './limits';

/** The ID of a turn that staff wrote through the provider, which the workflow never sent, starts so. */
export const STAFF_TURN = 'staff:';

/** Nobody types this many of the agent's letters by chance. */
const DISTINCTIVE = 25;
/** Room for a signature, and for each value that is masked in the stored text. */
const SLACK = 40;

/** Without the spacing and the marks that a sending node or a provider may change. */
function letters(text: string): string {
	return fold(text).replace(/[\s\p{P}~`]/gu, '');
}

function isMadeOf(said: string, sent: readonly string[]): boolean {
	let rest = said;
	let room = SLACK;
	for (const text of sent) {
		const pieces = text.split(MASK).map(letters);
		if (!pieces.every((piece) => rest.includes(piece))) continue;
		rest = pieces.reduce((left, piece) => left.replace(piece, ''), rest);
		room += SLACK * (pieces.length - 1);
	}
	return said.length - rest.length >= DISTINCTIVE && rest.length <= room;
}

/** Whether the workflow sent this: whole, signed, joined to another text or cut into parts. */
export function isEcho(
	{ text, mayBeOwn }: { text?: string; mayBeOwn?: boolean },
	history: readonly StoredEntry[],
	now: number,
): boolean {
	const own = history.flatMap((entry) =>
		entry.role === 'agent' || (entry.role === 'person' && !entry.id.startsWith(STAFF_TURN))
			? entry
			: [],
	);
	const fresh = own.filter(({ at }) => now - at < ECHO_MS).map((entry) => entry.text);
	// A reply may be sent as speech, or with a picture.
	if (text === undefined) return !!mayBeOwn && fresh.length > 0;

	const said = letters(text);
	if (said.length < DISTINCTIVE) {
		const cuts = mayBeOwn ? [/\n\s*\n/, /\n/, /\n|(?<=[.!?])\s/] : [];
		const parts = fresh.flatMap((one) => [one, ...cuts.flatMap((cut) => one.split(cut))]);
		return parts.some((part) => (said ? letters(part) === said : part.trim() === text));
	}
	const sent = own.map((entry) => entry.text).sort((a, b) => b.length - a.length);
	return sent.some((one) => letters(one).includes(said)) || isMadeOf(said, sent);
}
