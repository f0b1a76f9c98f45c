// What a model leaves in a reply that was never meant for the customer.
import { type Language, LANGUAGES } from '../../../core/language';
import { detectLanguage } from '../../../core/languages/detect';
import { REPLY_WORDS } from '../../../core/languages/reply-words';
import { afterThinking } from '../../../core/text/after-thinking';
import type { Finding } from '../../../core/types/answer-verdict';
import type { Reading } from './finding';
import { plain, says, words } from './phrases';

const DRAFT = /<(think|thinking|reasoning|thought|scratchpad|analysis)>[^]{0,20000}?<\/\1>/gi;
const MOST_DRAFTS = 20;
const MACHINERY = new RegExp(
	[
		String.raw`\[Used tools?:|\bTool: ?[\w-]+, Input:|\bCalling (?:tools?:|[\w-]+ with input)|^Invoking:? \x60`,
		String.raw`<\/?(?:function|tool|invoke|parameter|think|reasoning|thought|scratchpad)(?:[_:]\w+|ing)?[=> ]`,
		String.raw`<[|｜][\w▁]+[|｜]>|\[\/?(?:TOOL_\w+|INST)\]|\x60{3}tool_|\bto=functions\.|\b(?:functions|default_api)\.\w+ ?[({]`,
		String.raw`"(?:tool_calls|function_call|action_input|tool_name|tool_input|recipient_name)" ?:`,
		String.raw`"(?:name|tool|function)" ?: ?"[\w.-]+",\s{0,20}"(?:arguments|parameters|args|input)" ?:`,
		String.raw`^\W{0,3}[a-z]+(?:_[a-z]+)+ ?\((?:\{|\w+ ?[=:]|\))`,
		String.raw`\[(?:tool|function|ferramenta|herramienta|calling|chamando|llamando)\b[^\]\n]{0,200}\](?!\()`,
		// What a template or an expression left unfilled.
		String.raw`\{\{[^{}\n]{1,80}\}\}|\[(?:insert|inserir|insertar|your|customer|nome d[oa]|nombre del?) [^\]\n]{1,40}\](?!\()|\p{Sc} ?(?:undefined|NaN|null)\b`,
	].join('|'),
	'imu',
);
const CODE_BLOCK = /```(?!tool_|json)\w+\n[^`]*```|`[^`\n]+`(?!`)/g;
const OTHER_SCRIPT =
	/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Thai}\p{sc=Devanagari}\p{sc=Hebrew}]{2}/u;
/** Fewer words tell no language: "ok", "hello" and "gracias" are said in all. */
const TELLING_WORDS = 3;
const TELLING_SENTENCE = 7;

/** The reply without the reasoning that a model marks as such. Nothing if that never ends. */
export function withoutDrafts(reply: string): string {
	const isJson = /^\s*[[{]\s*["{]/.test(reply);
	const hasFew = !isJson && reply.split('<', MOST_DRAFTS * 10).length < MOST_DRAFTS * 10;
	return afterThinking(hasFew ? reply.replace(DRAFT, '') : reply) ?? '';
}

export function debrisIn(text: string, { sentences }: Reading): Finding[] {
	const prose = text.replace(CODE_BLOCK, (code) => (/^Invoking/m.test(text) ? code : ''));
	const match = MACHINERY.exec(prose);
	const sentence = match
		? prose.slice(match.index).split('\n', 1)[0]
		: sentences.find((one) => LANGUAGES.some((language) => says(one.plain, 'reasoning', language)))
				?.text;
	return sentence === undefined ? [] : [{ signal: 'debris', sentence }];
}

const wordCount = (text: string): number => text.split(/\s+/, TELLING_SENTENCE).length;

export function languageSlips({ sentences, grounds, language }: Reading): Finding[] {
	const messages = grounds.customer.toReversed();
	const written = messages.join('\n');
	const welcome = new Map<Language, boolean>();
	const isWelcome = (one: Language): boolean => {
		const found =
			welcome.get(one) ??
			(messages.some((text) => detectLanguage(text) === one) ||
				!messages.some((text) => wordCount(text) >= TELLING_WORDS && detectLanguage(text)) ||
				LANGUAGES.some((own) => words(REPLY_WORDS[own].languageNames[one]).test(plain(written))));
		welcome.set(one, found);
		return found;
	};

	const prose = sentences.map(({ text }) => text).join(' ');
	const slip = sentences.find(({ text }) => {
		const script = OTHER_SCRIPT.exec(text)?.[0];
		if (script)
			return (
				written !== '' &&
				!OTHER_SCRIPT.test(written) &&
				!grounds.trusted.some(({ value }) => String(value).includes(script))
			);
		const own = wordCount(text) >= TELLING_WORDS ? detectLanguage(text) : undefined;
		if (!own || isWelcome(own)) return false;
		if (own === language && detectLanguage(prose)) return true;
		// One sentence in another language: each half of it must say so, as a title or a name would not.
		const parts = text.split(' ');
		const halves = [parts.slice(0, parts.length / 2), parts.slice(parts.length / 2)];
		return (
			wordCount(text) >= TELLING_SENTENCE &&
			!/["“]/.test(text) &&
			halves.every((half) => detectLanguage(half.join(' ')) === own)
		);
	});
	return slip ? [{ signal: 'wrong_language', sentence: slip.text }] : [];
}
