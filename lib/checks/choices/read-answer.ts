// An answer selects only if, with its wrapping taken off, nothing is left but names on the list.
// Searching it for a name would find "gpt-4o" in "not gpt-4o" and "C" in "China".
import { inAnyLanguage } from '../../core/languages';
import { sentencesOf } from '../../core/text/words';
import type { Choice } from '../../core/types/selection-verdict';
import { isFields, readJson } from '../../core/values/json';
import { findJson } from '../answers/find-json';
import { keyOf } from './choice';
import { afterLeadIn, castsDoubt, isComment } from './labels';
import { MAX_SELECTED, MAX_WRAPPERS } from './limits';

/** What an answer is read against. */
export interface Reader {
	find(key: string): Choice | undefined;
	isLabel(label: string): boolean;
}

const PAIRS = ['""', "''", '``', '**', '__', '“”', '„“', '«»', '()', '[]', '<>'];
const FENCE = /^```(?:[\w+-]*[ \t]*\r?\n)?([^]*)```$/;
const FENCED_BLOCK = /```(?:json)?([^`]*)```/i;
/** An object, which may hold others one level deep. */
const BARE_BLOCK = /`?()(\{(?:[^{}]|\{[^{}]*\})*\})`?/;
/** The only words that may go on with the block's sentence: "is too slow" would reject it. */
const GROUNDS = new RegExp(
	String.raw`^,? ?(?:${inAnyLanguage(({ choiceWords }) => choiceWords.grounds).join('|')})\b`,
);
const TAG = /^<([a-z_]+)>(.*)<\/\1>$/;
const BULLET = /^(?:[-*•>]|#{1,4}|\d{1,3}[.)]) /;
const LABEL = /^([^:=→]{1,60})(?::|=|→)(?:\*\*(?= ))?|^([^:=→]{1,60}?) [-—] /;
const AND = /((?:,? (?:and|e|y|&) )|[,;\n])/;
/** A name can hold separators itself, as "Trocas e devoluções" does. */
const MAX_PIECES_IN_NAME = 8;

/** The text with its outermost wrapper taken off, or undefined if it has none. */
function unwrap(text: string, reader: Reader): string | undefined {
	if (/[.!。]$/.test(text) && !text.endsWith('..')) return text.slice(0, -1);
	const tag = TAG.exec(text);
	if (tag) return reader.isLabel(tag[1] ?? '') ? tag[2] : undefined;
	if (BULLET.test(text)) return text.replace(BULLET, '');
	const label = LABEL.exec(text);
	const words = label?.[1] ?? label?.[2] ?? '';
	const isPair = text.length > 2 && PAIRS.includes(text.charAt(0) + text.slice(-1));
	// In **Model:** **a** the outer marks are no pair, but in **Model: a** they are.
	const labelIsWhole = !isPair || /^(\*\*|["`]).*\1/.test(label?.[0] ?? '');
	if (
		label &&
		labelIsWhole &&
		!reader.find(words.replace(/[*"`]/g, '').trim()) &&
		reader.isLabel(words)
	) {
		return text.slice(label[0].length);
	}
	return isPair ? text.slice(1, -1) : afterLeadIn(text);
}

/** The text, and then what is left after each wrapper. */
function* layers(text: string, reader: Reader): Generator<string> {
	let layer: string | undefined = text.trim();
	for (let depth = 0; layer && depth <= MAX_WRAPPERS; depth++) {
		yield layer;
		layer = unwrap(layer, reader)?.trim();
	}
}

function findOne(text: string, reader: Reader): Choice | undefined {
	for (const layer of layers(text, reader)) {
		const choice = reader.find(layer.replaceAll('\n', ' '));
		if (choice) return choice;
	}
	return undefined;
}

/** Every piece between separators must be on the list. The longest name wins. */
function findEach(text: string, reader: Reader): Choice[] | undefined {
	const pieces = text.split(AND);
	if (pieces.length === 1) return undefined;
	const found: Choice[] = [];
	for (let start = 0; start < pieces.length; start += 2) {
		if (!pieces[start]?.trim()) continue;
		let end = Math.min(pieces.length - 1, start + 2 * MAX_PIECES_IN_NAME) + 2;
		let choice: Choice | undefined;
		while (!choice && (end -= 2) >= start)
			choice = findOne(pieces.slice(start, end + 1).join(''), reader);
		if (!choice || found.push(choice) > 2 * MAX_SELECTED) return undefined;
		start = end;
	}
	return found;
}

/** [1.10] is left as text: it is not 1.1. */
function isJson(text: string): boolean {
	return /^[{[]/.test(text) && text.includes('"') && readJson(text) !== undefined;
}

/** The JSON that stands apart from the prose around it, unless that prose may take it back. */
function blockAmidProse(text: string, reader: Reader): string | undefined {
	const [whole, fenced, bare] = FENCED_BLOCK.exec(text) ?? BARE_BLOCK.exec(text) ?? [];
	const block = (fenced || bare)?.trim();
	if (!whole || !block || !isJson(block)) return undefined;
	const [before = '', ...after] = text.split(whole);
	const lastSentence = sentencesOf(before).at(-1) ?? '';
	const leadIn = /[.!]$/.test(lastSentence) ? '' : lastSentence;
	// Within a sentence, it must follow a mark or "the answer is", and no "unlike" or "avoiding".
	const clause = keyOf(before.split(/[\n.!,:]/).at(-1) ?? '');
	if (bare && clause && afterLeadIn(`${clause} {}`)?.trim() !== '{}') return undefined;
	const rest = after.join(' ');
	const namesAnother = rest.split(/\s+/).some((word) => {
		const choice = findOne(keyOf(word.replace(/[,;?]$/, '')), reader);
		return choice && !keyOf(block).includes(keyOf(choice.value));
	});
	const doubted = [leadIn, sentencesOf(rest)[0] ?? ''].some((one) => castsDoubt(keyOf(one)));
	return doubted ||
		namesAnother ||
		(bare && /^[ \t]*[^\s.]/.test(rest) && !GROUNDS.test(keyOf(rest))) ||
		after.length > 1 ||
		!findJson(text).found
		? undefined
		: block;
}

function readText(answer: string, reader: Reader, depth: number): Choice[] | undefined {
	const exact = reader.find(keyOf(answer));
	if (exact) return [exact];
	const text = (FENCE.exec(answer.trim())?.[1] ?? answer).trim();
	const block = isJson(text) ? text : blockAmidProse(text, reader);
	const json = block === undefined ? undefined : findJson(block);
	if (json) return json.found ? readAnswer(json.value, reader, depth + 1) : undefined;
	const folded = text
		.split(/[\r\n]+/)
		.map(keyOf)
		.join('\n');
	const one = findOne(folded, reader);
	if (one) return [one];
	for (const layer of layers(folded, reader)) {
		const several = findEach(layer, reader);
		if (several) return several;
	}
	return undefined;
}

/** The choices that an answer names, or undefined if it says anything else as well. */
export function readAnswer(answer: unknown, reader: Reader, depth = 0): Choice[] | undefined {
	if (depth > MAX_WRAPPERS) return undefined;
	if (typeof answer === 'string') return readText(answer, reader, depth);
	if (typeof answer === 'number' || typeof answer === 'boolean') {
		const choice = reader.find(String(answer));
		return choice && [choice];
	}
	if (Array.isArray(answer)) {
		const entries = answer.map((entry) => readAnswer(entry, reader, depth + 1));
		return entries.every((entry) => entry !== undefined) ? entries.flat() : undefined;
	}
	if (!isFields(answer)) return undefined;
	const [field, ...others] = Object.entries(answer).filter(([key]) => !isComment(keyOf(key)));
	if (!field || others.length > 0) return undefined;
	return reader.isLabel(field[0]) ? readAnswer(field[1], reader, depth + 1) : undefined;
}
