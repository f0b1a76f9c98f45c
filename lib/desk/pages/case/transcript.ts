// The conversation as a chat: the customer on one side, the agent and people on the other.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import { shorten } from '../../../core/text/shorten';
import { callFailed } from '../../../core/values/call-result';
import { formatTime } from '../../../core/values/written';
import { dataInWords } from '../../../records/cases/account/wording';
import type { HistoryEntry } from '../../../records/cases/history';
import { statusInTurn } from '../../../records/tool-calls/call-turns';
import { pairs } from '../elements';
import type { Reader } from '../sitting';
import type { Moment, Story } from './timeline';

const MAX_SHOWN_RESULT = 2000;
const ALARMING = new Set(['undelivered', 'stuck', 'failed', 'unsent', 'expired']);

/** "slack: ok; email: refused" as "Slack · Email (refused)". */
function channelsInWords(receipts: string, language: Language): string {
	const names: Record<string, string> = SAY[language].channels.names;
	return receipts
		.split(/; (?=[a-z]+: )/)
		.map((receipt) => {
			const [, channel = '', said] = /^([a-z]+): (.*)$/s.exec(receipt) ?? [];
			if (said === undefined) return receipt;
			const name = Object.hasOwn(names, channel) ? names[channel] : inWords(channel);
			return said === 'ok' ? name : `${name} (${said})`;
		})
		.join(' · ');
}

function event({ kind, by, text }: HistoryEntry, time: Html, language: Language): Html {
	const isReceipt = ['delivered', 'undelivered', 'reminded', 'escalated'].includes(kind);
	const said = text && (isReceipt ? channelsInWords(text, language) : text);
	const line = [SAY[language].pages.events[kind], by, said].filter(Boolean).join(' · ');
	return html`<li class="event ${ALARMING.has(kind) && 'bad'}">
		<span class="text">${line}</span> ${time}
	</li>`;
}

function step(summary: string, body: Content, failed = false): Html {
	return html`<li class="step ${failed && 'bad'}">
		<details>
			<summary>${summary}</summary>
			${body}
		</details>
	</li>`;
}

function dataOrText(text: string, language: Language): Content {
	const rows = dataInWords(text.replace(/^\s*```(?:json)?|```\s*$/g, ''), language);
	return rows ? pairs(rows) : html`<p class="text">${text}</p>`;
}

function item(moment: Moment, { language, timeZone }: Reader): Html {
	const say = SAY[language].casePage;
	const time = html`<time>${formatTime(moment.at, language, timeZone, 'clock')}</time>`;
	switch (moment.role) {
		case 'event':
			return event(moment, time, language);
		case 'evidence':
			return step(
				say.found(moment.source ?? shorten(moment.text, 50)),
				html`<p class="text">${moment.text}</p>`,
			);
		case 'tool': {
			const { name, args, result, effect } = moment;
			const given = pairs(dataInWords(args, language) ?? []);
			const status = statusInTurn(moment);
			if (status) return step(say.calls[status](inWords(name)), given, status !== 'pending');
			const failed = callFailed(result, effect);
			const rows = dataInWords(result, language);
			const answer = rows
				? pairs(rows)
				: html`<p class="text">${shorten(result, MAX_SHOWN_RESULT)}</p>`;
			const body = [given, html`<p class="quiet">${say.result}</p>`, answer];
			return step(say.calls[failed ? 'failed' : effect](inWords(name)), body, failed);
		}
		default: {
			const by = 'by' in moment ? moment.by : undefined;
			const role = say.speakers[moment.role];
			const who = moment.role === 'person' ? (by ?? role) : [role, by].filter(Boolean).join(' · ');
			const words =
				moment.role === 'held'
					? dataOrText(moment.text, language)
					: html`<p class="text">${moment.text}</p>`;
			return html`<li class="bubble by-${moment.role}">
				<p class="who">${who} ${time}</p>
				${words}
			</li>`;
		}
	}
}

export function momentList(moments: readonly Moment[], reader: Reader, withDates = true): Html {
	let day = '';
	const items = moments.map((moment) => {
		const [before, date] = [day, formatTime(moment.at, reader.language, reader.timeZone, 'date')];
		day = date;
		return [
			withDates && date !== before && html`<li class="day">${date}</li>`,
			item(moment, reader),
		];
	});
	return html`<ol class="moments">
		${items}
	</ol>`;
}

/** It opens at its end. `liveUrl` is of a frame that shows what comes after, and reloads by itself. */
export function transcript(
	{ moments, isCut }: Pick<Story, 'moments' | 'isCut'>,
	reader: Reader,
	liveUrl?: string,
): Html {
	const say = SAY[reader.language].casePage;
	return html`<div class="talk" role="log" tabindex="0" aria-label="${say.conversation}">
			<div>
				${isCut && html`<p class="day">${say.earlierTurns}</p>`}${momentList(moments, reader)}
			</div>
		</div>
		${liveUrl && html`<iframe class="live" title="${say.live}" src="${liveUrl}"></iframe>`}`;
}
