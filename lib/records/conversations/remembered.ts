// The conversation as an agent's memory: what was really said, as a chat model's messages.
import { SAY } from '../../core/languages';
import { maskedText } from '../../core/privacy/free-text';
import { masked } from '../../core/privacy/mask';
import { shorten } from '../../core/text/shorten';
import { customerLanguageOf } from '../../core/types/request';
import type { StoredEntry, ToolTurn } from '../../core/types/turn';
import type { Request } from '../../core/types/verdict';
import type { Store } from '../../store/store';
import { recentTurns } from './turns';

const ENTRIES_PER_MESSAGE = 8;
const MAX_RESULT_LENGTH = 4000;

export type Message =
	| { role: 'user'; content: string }
	| {
			role: 'assistant';
			content: string;
			tool_calls?: { type: 'tool_call'; id: string; name: string; args: object }[];
	  }
	| { role: 'tool'; content: string; name: string; tool_call_id: string };

/** Never a draft that was held back. Evidence is found anew for each message. */
export function rememberedTurns(
	db: Store,
	request: Request,
	window: number,
): Promise<StoredEntry[]> {
	const roles = ['customer', 'agent', 'person', 'note', 'tool'] as const;
	return recentTurns(db, request, (window + 1) * ENTRIES_PER_MESSAGE, roles);
}

function callMessages({ name: given, args, result }: ToolTurn, place: number): Message[] {
	// Providers take only these names, and Mistral only IDs of nine letters and digits.
	const name = given.replace(/[^\w-]/g, '_').slice(0, 64);
	const id = `call${String(place).padStart(5, '0')}`;
	return [
		{ role: 'assistant', content: '', tool_calls: [{ type: 'tool_call', id, name, args }] },
		{ role: 'tool', content: shorten(result, MAX_RESULT_LENGTH), name, tool_call_id: id },
	];
}

/** What came before this request's message, which the agent gets by itself. */
export function rememberedOf(
	history: readonly StoredEntry[],
	request: Request,
	window: number,
): Message[] {
	const say = SAY[customerLanguageOf(request)].memory;
	const before = history.filter(({ requestId }) => requestId !== request.id);
	// A burst of messages reaches the agent as one.
	const current = maskedText(masked([request.question ?? ''], request.maskedFields).join());
	const isCurrent = (entry?: StoredEntry): boolean =>
		entry?.role === 'customer' && current.includes(entry.text);
	while (isCurrent(before.at(-1))) before.pop();
	const starts = before.flatMap(({ role }, at) => (role === 'customer' ? at : []));
	const kept = before.slice(starts.length > window ? starts.at(-window) : 0);
	while (kept[0]?.role === 'tool') kept.shift();

	const messages = kept.flatMap((entry, at): Message | Message[] => {
		if (entry.role === 'tool') {
			// Some providers refuse a tool's result that no answer follows.
			const next = kept.slice(at).find(({ role }) => role !== 'tool');
			const calls = callMessages(entry, at);
			return next && next.role !== 'customer'
				? calls
				: [...calls, { role: 'assistant', content: '…' }];
		}
		if (entry.role === 'evidence' || entry.role === 'held' || !entry.text.trim()) return [];
		if (entry.role === 'customer') return { role: 'user', content: entry.text };
		if (entry.role === 'agent') return { role: 'assistant', content: entry.text };
		const tell = entry.role === 'note' ? say.personNoted : say.personWrote;
		return { role: 'assistant', content: `[${tell(entry.by, entry.text)}]` };
	});
	// On a second try at this message, the agent must not act twice.
	for (const entry of history) {
		if (entry.role !== 'tool' || entry.requestId !== request.id) continue;
		const call = `${entry.name}(${JSON.stringify(entry.args)})`;
		const content = `[${say.alreadyCalled(call, shorten(entry.result, MAX_RESULT_LENGTH))}]`;
		if (entry.effect !== 'read') messages.push({ role: 'assistant', content });
	}
	return messages;
}

/** What the customer wrote and got. */
export function transcriptOf(history: readonly StoredEntry[]): Message[] {
	return history.flatMap((entry): Message | [] => {
		if (entry.role === 'customer') return { role: 'user', content: entry.text };
		const isSent = entry.role === 'agent' || entry.role === 'person';
		return isSent ? { role: 'assistant', content: entry.text } : [];
	});
}
