import { afterThinking } from '../../core/text/after-thinking';
import type { JsonProblem } from '../../core/types/answer-verdict';
import { canonicalJson, isFields } from '../../core/values/json';
import { MAX_ANSWER_LENGTH, MAX_DEPTH } from './limits';

export type JsonSearch = { found: true; value: unknown } | { found: false; problem: JsonProblem };

/** From an opening bracket to the one that closes it. */
interface Span {
	text: string;
	closed: boolean;
	depth: number;
	colons: number;
}

const FOOTNOTE = /^\[[\d, ]*\]$/;
/** A failed parse is slow, so the brackets of prose are spared it. */
const JSON_START = /^(?:\{\s*["}]|\[\s*(?:[[\]{"\d-]|true|false|null))/;
const TOP_FENCE = /^```(?:json)?/i;

const missing = (problem: JsonProblem): JsonSearch => ({ found: false, problem });

function spanAt(text: string, start: number): Span {
	let [level, depth, colons, quoted] = [0, 0, 0, false];
	for (let at = start; at < text.length; at++) {
		const character = text[at];
		if (character === '"') quoted = !quoted;
		else if (quoted) at += character === '\\' ? 1 : 0;
		else if (character === ':') colons++;
		else if (character === '{' || character === '[') depth = Math.max(depth, ++level);
		else if ((character === '}' || character === ']') && --level === 0) {
			return { text: text.slice(start, at + 1), closed: true, depth, colons };
		}
	}
	return { text: text.slice(start), closed: false, depth, colons };
}

function losesDigits(value: number, source: string): boolean {
	if (!Number.isFinite(value)) return true;
	return !Number.isSafeInteger(value) && /^-?\d+$/.test(source) && String(value) !== source;
}

/** JSON.parse, but for the two things that it changes silently: repeated keys and long numbers. */
function parse(text: string, colons: number): JsonSearch {
	let keys = 0;
	let exact = true;
	const inspect = (_key: string, value: unknown, context?: { source?: string }): unknown => {
		if (isFields(value)) keys += Object.keys(value).length;
		if (typeof value === 'number' && losesDigits(value, context?.source ?? '')) exact = false;
		return value;
	};
	try {
		const value: unknown = JSON.parse(text, inspect);
		if (keys < colons) return missing('ambiguous');
		return exact ? { found: true, value } : missing('inexact_number');
	} catch {
		return missing('malformed');
	}
}

/** Tells broken JSON from the brackets of prose, such as [a link] or {name}. */
function meantAsJson({ text, closed }: Span): boolean {
	if (!closed) return /[{"]/.test(text) || /^\[\s*(?:$|[[\d-]|true|false|null)/.test(text);
	return (text.includes('{') && /[:"]/.test(text)) || /^\[[\s[]*["']/.test(text);
}

/** A text, number, boolean or null counts only as the whole answer. */
function loneScalar(text: string): JsonSearch | undefined {
	const fenced = TOP_FENCE.test(text) && text.endsWith('```');
	const bare = fenced ? text.slice(0, -3).replace(TOP_FENCE, '').trim() : text;
	if (/^[{[]/.test(bare)) return undefined;
	const search = parse(bare, 0);
	return !search.found && search.problem === 'malformed' ? undefined : search;
}

/**
 * The one JSON value in a model's answer: bare, in a fence or amid prose. Nothing is repaired, no
 * part of a broken value is taken for the whole, and a broken value beside a whole one is doubt too.
 */
export function findJson(answer: string): JsonSearch {
	if (answer.length > MAX_ANSWER_LENGTH) return missing('too_large');
	const text = afterThinking(answer);
	if (text === undefined) return missing('truncated');
	const scalar = loneScalar(text);
	if (scalar) return scalar;

	const candidates: { value: unknown; footnote: boolean }[] = [];
	let strayClosing = false;
	for (let at = 0; at < text.length; at++) {
		const character = text[at];
		if (character === '}' || character === ']') strayClosing = true;
		if (character !== '{' && character !== '[') continue;
		const span = spanAt(text, at);
		at += span.text.length - 1;
		if (span.depth > MAX_DEPTH) return missing('too_large');
		let search = missing(span.closed ? 'malformed' : 'truncated');
		if (span.closed && JSON_START.test(span.text)) search = parse(span.text, span.colons);
		if (search.found) candidates.push({ value: search.value, footnote: FOOTNOTE.test(span.text) });
		else if (!['malformed', 'truncated'].includes(search.problem) || meantAsJson(span))
			return search;
	}

	// Beside an object, [1] is a citation and [ ] is a check box.
	const hasObject = candidates.some(({ value }) => isFields(value));
	const [first, ...others] = candidates.filter(({ footnote }) => !(hasObject && footnote));
	if (!first) return missing('none');
	// A bracket that closes nothing means that what was found lay inside something larger.
	if (strayClosing) return missing('malformed');
	const expected = others.length > 0 ? canonicalJson(first.value) : '';
	if (others.some(({ value }) => canonicalJson(value) !== expected)) return missing('ambiguous');
	return { found: true, value: first.value };
}
