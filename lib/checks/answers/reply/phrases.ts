// Each language's reply words as patterns.
import { type Language, LANGUAGES } from '../../../core/language';
import { REPLY_WORDS, type ReplyWords } from '../../../core/languages/reply-words';
import { fold } from '../../../core/text/fold';
import { normalize } from '../../../core/text/normalize';
import type { Effect } from '../../../core/types/turn';

export type Deed = keyof ReplyWords['deeds'];
type Phrase = Exclude<keyof ReplyWords, 'deeds' | 'favours' | 'languageNames' | 'talk'>;

const WORD_END = String.raw`(?!\p{L})`;
const EDGE = String.raw`(?:(?<!\p{L})|(?!\p{L}))`;
/** People leave accents out. But that of "cancelé" and "sí" is all that tells them from other words. */
const SPARE_ACCENT = /\[[^\]]*\]|[áàâãêôõúçñ]|[éíó](?=\p{L})/gu;

function unicode(source: string): string {
	return source
		.replace(SPARE_ACCENT, (mark) => (mark.length > 1 ? mark : `[${mark}${fold(mark)}]`))
		.replaceAll('\\b', EDGE)
		.replaceAll('\\w', '\\p{L}');
}

const compiled = new Map<string, RegExp>();

/** A pattern for whole words in `plain` text, or with `end` empty, for their beginnings. */
export function words(source: string, end = WORD_END): RegExp {
	// Joining two strings for a key would cost more than the match.
	const key = end === WORD_END ? source : `${source}\n${end}`;
	let pattern = compiled.get(key);
	if (!pattern) {
		pattern = new RegExp(String.raw`(?<!\p{L})(?:${unicode(source)})${end}`, 'u');
		compiled.set(key, pattern);
	}
	return pattern;
}

export function says(text: string, phrase: Phrase, language: Language): boolean {
	return words(REPLY_WORDS[language][phrase]).test(text);
}

/** For names of tools and fields, which may be in any language. */
export function isNamedFor(name: string, phrase: Phrase): boolean {
	const text = nameInWords(name);
	return LANGUAGES.some((language) => words(REPLY_WORDS[language][phrase], '').test(text));
}

/** Where nothing declares a tool's effect, its name may tell. */
export function onlyLooksUp(name: string, effect: Effect): boolean {
	if (effect !== 'unknown') return effect === 'read';
	const doesMore = / (?:and|or|e|ou|y|o|in|out)(?: |$)/.test(nameInWords(name));
	return !doesMore && (isNamedFor(name, 'lookUp') || isNamedFor(name, 'thinking'));
}

/** In lower case, without emphasis, emoji or a list's mark. */
export function plain(text: string): string {
	return normalize(text, 'NFC')
		.toLowerCase()
		.replaceAll('’', "'")
		.replace(/[*_~`"“”¡\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}]/gu, '')
		.replace(/\s+/g, ' ')
		.replace(/^[^\p{L}\d¿]*(?:\d\d?[.)] )?/u, '')
		.trim();
}

/** "cancelOrder" and "cancel_order" as "cancel order". */
export function nameInWords(name: string): string {
	return name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_.-]/gu, ' ').toLowerCase();
}
