// What an agent's own memory gets wrong or lacks: it keeps drafts, and hears no guard or person.
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { customerLanguageOf } from '../../core/types/request';
import type { StoredEntry } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import { replyIdOf } from './turns';

const LINES = 20;
const QUOTED_MESSAGE = 120;
const QUOTED_REPLY = 1000;

function quote(text: string, limit = QUOTED_REPLY): string {
	return JSON.stringify(shorten(text, limit));
}

/** A system message is not remembered, so this is told on each turn. `told` is what it need not repeat. */
export function recapOf(history: readonly StoredEntry[], request: Request, told = ''): string {
	const say = SAY[customerLanguageOf(request)].memory;
	const earlier = history.filter(({ requestId }) => requestId !== request.id);
	const redrafted = new Set(earlier.flatMap((one) => (one.role === 'held' ? one.requestId : [])));
	let message = '';
	const lines = earlier.flatMap((entry) => {
		if (entry.role === 'customer') message = entry.text;
		if (entry.role === 'customer' && entry.unheard) return say.customerWrote(quote(entry.text));
		if (entry.role === 'held' && entry.id === replyIdOf({ id: entry.requestId ?? '' })) {
			return say.neverSent(quote(message, QUOTED_MESSAGE));
		}
		if (entry.role === 'person') return say.personWrote(entry.by, quote(entry.text));
		if (entry.role === 'note' && !told.includes(entry.text)) {
			return say.personNoted(entry.by, quote(entry.text));
		}
		const replaced = entry.role === 'agent' && (entry.standIn ?? redrafted.has(entry.requestId));
		return replaced ? say.gotInstead(quote(message, QUOTED_MESSAGE), quote(entry.text)) : [];
	});
	if (lines.length === 0) return '';
	return [say.recap, ...lines.slice(-LINES).map((line) => `- ${line}`)].join('\n');
}
