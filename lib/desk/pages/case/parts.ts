// What an open page loads by itself. It runs no script, so new messages come in a frame of their own,
// which reloads while the text that is being typed beside it stays.
import { SAY } from '../../../core/languages';
import { html } from '../../../core/text/html';
import { MINUTE_MS } from '../../../core/time/units';
import type { Case } from '../../../core/types/case';
import type { ConversationKey } from '../../../records/conversations/conversation';
import { recentTurns } from '../../../records/conversations/turns';
import { filePart } from '../files/documents';
import { framedPage, type Page } from '../page';
import type { Reader, Sitting } from '../sitting';
import { type Moment, storyOf } from './timeline';
import { momentList } from './transcript';

/** Seconds between looks, by the time since the page opened or the last thing happened. */
const PACE = [
	[15 * MINUTE_MS, 3],
	[120 * MINUTE_MS, 15],
	[12 * 60 * MINUTE_MS, 60],
] as const;

export function liveUrl(
	{ partUrl, now }: Sitting,
	subject: Record<string, string>,
	shown: readonly { at: number }[],
): string | undefined {
	return partUrl?.({ ...subject, live: String(shown.at(-1)?.at ?? 0), opened: String(now) });
}

function livePage(moments: readonly Moment[], query: URLSearchParams, reader: Reader): Page {
	const { language, now } = reader;
	const say = SAY[language].casePage;
	const fresh = moments.filter(({ at }) => at > Number(query.get('live')));
	const calm = now - Math.max(Number(query.get('opened')), fresh.at(-1)?.at ?? 0);
	const seconds = PACE.find(([upTo]) => calm < upTo)?.[1];
	const status = seconds ? say.liveHint : say.livePaused;
	const content = html`<div class="talk" role="log" tabindex="0" aria-label="${say.live}">
		<div>
			${fresh.length > 0 && [html`<p class="day fresh">${say.fresh}</p>`, momentList(fresh, reader, false)]}
			${(fresh.length === 0 || !seconds) && html`<p class="day ${seconds && 'listening'}">${status}</p>`}
		</div>
	</div>`;
	return framedPage({ title: say.live, language, content }, seconds);
}

/** Nothing where the address asks for no part. The caller has checked that the case may be seen. */
export async function partOfCase(
	one: Case,
	query: URLSearchParams,
	sitting: Sitting,
): Promise<Page | undefined> {
	if (query.has('file')) return await filePart(sitting.db, one.id, query);
	if (!query.has('live')) return undefined;
	return livePage((await storyOf(sitting.db, one, sitting.now)).moments, query, sitting);
}

export async function partOfConversation(
	key: ConversationKey,
	query: URLSearchParams,
	sitting: Sitting,
): Promise<Page> {
	return livePage(await recentTurns(sitting.db, key), query, sitting);
}
