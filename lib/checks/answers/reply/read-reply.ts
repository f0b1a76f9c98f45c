import type { FigureFormats } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import {
	clearLanguageOf,
	conversationLanguage,
	detectLanguage,
} from '../../../core/languages/detect';
import type { Turn } from '../../../core/types/turn';
import { readJson } from '../../../core/values/json';
import { withoutDrafts } from './debris';
import type { Reading } from './finding';
import { dataIn, groundsOf } from './grounds';
import { sentencesIn } from './sentences';

export interface ReplyInput {
	/** A text, or the data that an output parser has read. */
	reply: unknown;
	/** The turns before this reply, with this turn's message and tool calls. */
	history?: readonly Turn[];
	/** Texts or JSON. */
	sources?: readonly unknown[];
}

export interface ReadReply extends Reading {
	/** What to send, unless the reply came as data. */
	text?: string;
	/** Of data, the part that a customer would read. Otherwise, all of it. */
	prose: Reading;
}

/** A model's view of its own work is no figure about the world. */
const OWN_RATING = /confidence|confian[cçz]a|score|probability/i;
const SHORTEST_MESSAGE = 4;

/** Portuguese and Spanish share too much for one word to turn a reply into the other. */
function languageOf(prose: string, messages: readonly string[]): Language | undefined {
	const clear = clearLanguageOf(prose);
	if (clear) return clear;
	const [likely, theirs] = [detectLanguage(prose), conversationLanguage(messages)];
	return likely === 'en' || theirs === 'en' ? (likely ?? theirs) : (theirs ?? likely);
}

export function readReply(
	{ reply, history = [], sources = [] }: ReplyInput,
	{ now = Date.now(), ...formats }: FigureFormats & { language?: Language; now?: number },
): ReadReply {
	const text = typeof reply === 'string' ? withoutDrafts(reply) : undefined;
	const data = text === undefined ? reply : readJson(text.replace(/^```(?:json)?|```$/g, ''));
	const grounds = groundsOf(history, sources);
	const isData = text === undefined || (typeof data === 'object' && data !== null);
	const lines = isData
		? dataIn(data)
				.filter(({ path }) => !OWN_RATING.test(path.at(-1) ?? ''))
				// A fourth decimal keeps the number 1.234 from reading as a thousand.
				.map(({ value }) =>
					typeof value === 'number' ? String(value).replace(/\.\d{3}$/, '$&0') : String(value),
				)
		: [text];
	const isMessage = (line: string): boolean =>
		!isData || (grounds.customer.length > 0 && line.split(' ').length >= SHORTEST_MESSAGE);
	const prose = lines.filter(isMessage).join('\n');
	const language =
		languageOf(prose, grounds.customer) ??
		detectLanguage(String(grounds.trusted[0]?.value ?? '')) ??
		formats.language ??
		'en';
	const readingOf = (some: string): Reading => ({
		sentences: sentencesIn(some, language),
		language,
		grounds,
		formats,
		now,
	});
	const whole = readingOf(lines.join('\n'));
	return { ...whole, text, prose: isData ? readingOf(prose) : whole };
}
