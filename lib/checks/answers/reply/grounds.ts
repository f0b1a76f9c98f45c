// Sorts a conversation by what each part of it can vouch for.
import type { ToolTurn, Turn } from '../../../core/types/turn';
import { callFailed } from '../../../core/values/call-result';
import { isFields, readJson } from '../../../core/values/json';
import { MAX_ANSWER_LENGTH, MAX_DEPTH } from '../limits';
import { isNamedFor } from './phrases';

/** A text or a number in a source, with the fields that it lies in. */
export interface Datum {
	value: string | number | boolean;
	path: string[];
	/** The object or list that holds it, and what holds that. */
	holders: object[];
}

export interface Call extends ToolTurn {
	failed: boolean;
	/** Made since the customer last wrote. */
	isRecent: boolean;
	data: Datum[];
}

export interface Grounds {
	/** The sources, a person's words, tools' results, and the arguments of writes that ran. */
	trusted: Datum[];
	/** The sources that are data, such as an order, and a person's words. They can show a deed. */
	records: Datum[];
	calls: Call[];
	customer: string[];
	agent: string[];
}

/** JSON is read first, or [100,200] would be one number. Tools nest it in strings. */
export function* dataIn(
	value: unknown,
	path: string[] = [],
	holders: object[] = [],
): Generator<Datum> {
	if (path.length > MAX_DEPTH) return;
	if (typeof value === 'string') {
		const text = value.slice(0, MAX_ANSWER_LENGTH);
		const parsed = /^\s*[[{"]/.test(text) ? readJson(text) : undefined;
		if (parsed === undefined) yield { value: text, path, holders };
		else yield* dataIn(parsed, path, holders);
	} else if (typeof value === 'number' || typeof value === 'boolean') {
		yield { value, path, holders };
	} else if (isFields(value) && typeof value.toJSON === 'function') {
		yield* dataIn((value as unknown as Date).toJSON(), path, holders);
	} else if (typeof value === 'object' && value !== null) {
		const within = [value, ...holders.slice(0, 2)];
		for (const [key, inner] of Object.entries(value)) yield* dataIn(inner, [...path, key], within);
	}
}

/** What a tool only hands back is the model's own writing. */
function resultOf({ name, args, result }: ToolTurn): Datum[] {
	if (isNamedFor(name, 'thinking')) return [];
	const sent = new Set([...dataIn(args)].map(({ value }) => String(value).trim()));
	return [...dataIn(result, [name])].filter(({ value, path }) => {
		const text = String(value).trim();
		return !(sent.has(text) && (path.length === 1 || text.split(' ').length > 3));
	});
}

export function groundsOf(history: readonly Turn[], sources: readonly unknown[]): Grounds {
	const textsOf = (role: Turn['role']): string[] =>
		history.flatMap((turn) => (turn.role === role && turn.role !== 'tool' ? turn.text : []));
	const lastMessage = history.findLastIndex(({ role }) => role === 'customer');
	const calls = history.flatMap((turn, at): Call[] => {
		if (turn.role !== 'tool') return [];
		const failed = callFailed(turn.result, turn.effect);
		return [{ ...turn, failed, isRecent: at > lastMessage, data: resultOf(turn) }];
	});
	const given = sources.flatMap((source) => [...dataIn(source)]);
	const person = textsOf('person').flatMap((text) => [...dataIn(text)]);
	// A note or a message that a write carried is still the model's own prose.
	const written = calls
		.filter(
			({ effect, failed, name }) => effect === 'write' && !failed && !isNamedFor(name, 'handoff'),
		)
		.flatMap(({ args, name }) => [...dataIn(args, [name])])
		.filter(({ value }) => String(value).split(' ').length <= 6);
	return {
		trusted: [...given, ...person, ...calls.flatMap(({ data }) => data), ...written],
		records: [...given.filter(({ path }) => path.length > 0), ...person],
		calls,
		customer: textsOf('customer'),
		agent: textsOf('agent'),
	};
}
