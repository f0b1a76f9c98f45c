// A case is stored with the names that programs know. People read it in words, whenever it was stored.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { inWords } from '../../../core/text/in-words';
import type { Matter } from '../../../core/types/case';
import { readJson } from '../../../core/values/json';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { formatMoney } from '../../../core/values/written';
import { MAX_LISTED_FIELDS } from '../limits';

const NODE_AND_SIGNAL = / \([^()\n]{1,200}: [a-z_]{1,60}\)$/gm;
/** Not part of an address, a file's name or a quoted value. */
const NAME =
	/(?<![\p{L}\p{N}_@/."-])[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)*(?![@\p{L}\p{N}_])/gu;
const LOOKS_LIKE_CODE = /[_.]|\p{Ll}\p{Lu}/u;
/** The subject of a complaint, and not a value that it lists. */
const QUOTED_FIELD = /(?<=^|[:;] )"([^"\s]{1,200})"(?= \p{L})/gu;
const FENCED = /```(?:json)?([^`]*)```/g;
const BARE_NUMBER =
	/(?<![\p{L}\p{N}\p{Sc}_.,-]|\p{Sc}\s)(?:([A-Z]{3}) )?(\d+(?:\.\d+)?)(?: ([A-Z]{3})\b)?(?![\p{L}\p{N}_]|[.,]\d)/gu;

export function signalInWords(signal: string, language: Language): string {
	const known: Record<string, string> = SAY[language].signals;
	return Object.hasOwn(known, signal) ? (known[signal] ?? signal) : inWords(signal);
}

export function valueInWords(value: unknown, language: Language): string {
	const say = SAY[language].casePage;
	if (typeof value === 'boolean') return value ? say.yes : say.no;
	const text = textOf(value);
	return value === null || text === '' || text === '[]' || text === '{}' ? '–' : text;
}

/** Data, or JSON text, as labels and values. Nothing for plain text. */
export function dataInWords(data: unknown, language: Language): [string, string][] | undefined {
	const read = typeof data === 'string' ? readJson(data) : data;
	// n8n gives a tool's one record as a list of one.
	const value: unknown = Array.isArray(read) && read.length === 1 ? read[0] : read;
	if (typeof value !== 'object' || value === null) return undefined;
	const rows = [...leavesOf(value).take(MAX_LISTED_FIELDS + 1)].map((leaf): [string, string] => [
		inWords(leaf.path),
		valueInWords(leaf.value, language),
	]);
	if (rows.length > MAX_LISTED_FIELDS)
		rows[MAX_LISTED_FIELDS] = ['…', SAY[language].cases.moreFields];
	return rows;
}

function withoutJson(text: string, language: Language): string {
	const listed = (json: string): string | undefined =>
		dataInWords(json, language)
			?.map((row) => row.join(': '))
			.join(', ');
	return text
		.replace(FENCED, (whole, json: string) => listed(json) ?? whole)
		.replace(/[[{].*$/gm, (json) => listed(json) ?? json);
}

/** A line such as `Ran find_order (order.id: 7) → {"paid":true}`. Values stay as they are. */
export function accountInWords(text: string, language: Language): string {
	return withoutJson(text, language).replace(NAME, (name, at: number, all: string) => {
		const [before, after] = [
			all.slice(Math.max(0, at - 2), at),
			all.slice(at + name.length, at + name.length + 2),
		];
		const isLabel = after === ': ' && /(^|\n|\(|, )$/.test(before);
		const isCall = after === ' (' && before !== ': ' && LOOKS_LIKE_CODE.test(name);
		return isLabel || isCall ? inWords(name) : name;
	});
}

/** A guard's sentence, with the action and its fields in words, and a limit's figures as money. */
export function reasonInWords(
	reason: string,
	{ signal, matter }: { signal: string; matter: Pick<Matter, 'proposal'> },
	language: Language,
): string {
	const { proposal } = matter;
	const text = reason.replace(NODE_AND_SIGNAL, '');
	if (signal === 'broken_contract')
		return text.replace(
			QUOTED_FIELD,
			(_, field: string) => `"${inWords(field.match(/[^.[\]]+/g) ?? [])}"`,
		);
	if (!proposal) return text;
	const roots = new Set(['args', 'facts', ...Object.keys({ ...proposal.args, ...proposal.facts })]);
	const named = text.replaceAll(`"${proposal.action}"`, proposal.action).replace(NAME, (name) => {
		const isField = LOOKS_LIKE_CODE.test(name) && roots.has(name.split('.')[0] ?? '');
		return isField || name === proposal.action
			? inWords(name.replace(/^(args|facts)\./, ''))
			: name;
	});
	if (signal !== 'over_limit') return named;
	return named.replace(
		BARE_NUMBER,
		(_, before: string | undefined, amount: string, after?: string) =>
			formatMoney(Number(amount), language, before ?? after ?? proposal.currency),
	);
}
