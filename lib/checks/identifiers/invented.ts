// An ID that the model was never given is a guess, and may well be another customer's.
import { fold } from '../../core/text/fold';
import type { Entry, ToolTurn } from '../../core/types/turn';
import { callFailed } from '../../core/values/call-result';
import type { Fields } from '../../core/values/json';
import { leavesOf, textOf } from '../../core/values/leaves';
import { type Identifier, identifiersIn } from './find';

const MAX_CHECKED = 200;
/** People leave out, and models add, a country's and an area's code. */
const LOCAL_DIGITS = 8;

export interface Given {
	/** The agent's input and instructions: texts or JSON. */
	sources: readonly unknown[];
	history: readonly Entry[];
}

function searchable(value: unknown): string {
	return fold(textOf(value).replace(/\\+[nrt]/g, ' '));
}

function plain(text: string): string {
	return fold(text).replace(/[^\p{L}\d]/gu, '');
}

/** The same letters and digits, whatever stands between them, and not as part of longer ones. */
function whole(characters: string): string {
	const core = [...characters.replace(/^0+(?=\d)/, '')].join(String.raw`[^\p{L}\d]{0,3}`);
	const before = /^\d/.test(characters) ? String.raw`(?<!\d)0{0,20}` : String.raw`(?<!\p{L})`;
	return before + core + (/\d$/.test(characters) ? String.raw`(?!\d)` : String.raw`(?!\p{L})`);
}

function patternOf({ value, kind }: Identifier): RegExp {
	const [local = ''] = value.split('@');
	const digits = local.replace(/\D/g, '');
	if (kind === 'phone' || /^55\d{10,11}$/.test(local))
		return new RegExp(`${[...digits.slice(-LOCAL_DIGITS)].join(String.raw`\D{0,3}`)}(?!\\d)`);
	// A dictated address has words in place of its signs.
	const characters = plain(kind === 'address' ? local : value);
	// The customer says 48213, and the tool wants ORD-48213.
	const number = /^\p{L}{1,4}(\d{4,})$/u.exec(characters)?.[1];
	return new RegExp([characters, ...(number ? [number] : [])].map(whole).join('|'), 'u');
}

/** An answer that repeats the model's own guess confirms it only if a record by that ID was found. */
function onlyEchoes(call: ToolTurn, id: Identifier, pattern: RegExp): boolean {
	if (!pattern.test(searchable(call.args))) return false;
	const wasArgument = [...leavesOf(call.args)].some(
		({ value }) => plain(textOf(value)) === plain(id.value) && textOf(value) !== call.result,
	);
	return !wasArgument || callFailed(call.result, call.effect);
}

/** The IDs in `args` that neither the customer, a person, a tool nor the agent's input gave. */
export function inventedIds(args: Fields, { sources, history }: Given): Identifier[] {
	const ids = identifiersIn(args).slice(0, MAX_CHECKED);
	if (ids.length === 0) return [];
	const told = history.flatMap((entry) =>
		entry.role === 'tool' || entry.role === 'agent' || entry.role === 'held' ? [] : entry.text,
	);
	const texts = [...sources, ...told].map(searchable).filter(Boolean);
	if (texts.length === 0) return [];
	const calls = history.flatMap((entry) =>
		entry.role === 'tool' ? { call: entry, result: searchable(entry.result) } : [],
	);
	return ids.filter((id) => {
		const pattern = patternOf(id);
		return (
			!texts.some((text) => pattern.test(text)) &&
			!calls.some(({ call, result }) => pattern.test(result) && !onlyEchoes(call, id, pattern))
		);
	});
}
