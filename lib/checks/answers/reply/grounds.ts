// Sorts a conversation by what each part of it can vouch for.
import type { ToolTurn, Turn } from '../../../core/types/turn';
import { callFailed } from '../../../core/values/call-result';
import { isFields, readJson } from '../../../core/values/json';
import { lazily } from '../../../core/values/lazily';
import { MAX_ANSWER_LENGTH, MAX_DEPTH } from '../limits';
import { isNamedFor } from './phrases';

/** A text or a number in a source, with the fields that it lies in. */
export interface Datum {
	value: string | number | boolean;
	path: string[];
	/** The object or list that holds it, and what holds that. */
	holders: object[];
}

export interface Call extends Pick<ToolTurn, 'name' | 'effect' | 'args'> {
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
	/** The parts of `trusted`, those first that a reply most likely speaks of. */
	likeliestFirst(): Generator<Datum[]>;
	calls: Call[];
	customer: string[];
	agent: string[];
}

export const isPassage = ({ value }: Datum): boolean =>
	typeof value === 'string' && value.includes(' ');

/** JSON is read first, or [100,200] would be one number. Tools nest it in strings. */
export function dataIn(value: unknown, path: string[] = [], holders: object[] = []): Datum[] {
	if (path.length > MAX_DEPTH) return [];
	if (typeof value === 'string') {
		const text = value.slice(0, MAX_ANSWER_LENGTH);
		const parsed = /^\s*[[{"]/.test(text) ? readJson(text) : undefined;
		return parsed === undefined ? [{ value: text, path, holders }] : dataIn(parsed, path, holders);
	}
	if (typeof value === 'number' || typeof value === 'boolean') return [{ value, path, holders }];
	if (typeof value !== 'object' || value === null) return [];
	if (isFields(value) && typeof value.toJSON === 'function')
		return dataIn((value as unknown as Date).toJSON(), path, holders);
	const within = [value, ...holders.slice(0, 2)];
	const data: Datum[] = [];
	for (const [key, inner] of Object.entries(value)) {
		for (const datum of dataIn(inner, [...path, key], within)) data.push(datum);
	}
	return data;
}

/** What a tool only hands back is the model's own writing. */
function resultOf({ name, args, result }: ToolTurn): Datum[] {
	if (isNamedFor(name, 'thinking')) return [];
	const sent = new Set(dataIn(args).map(({ value }) => String(value).trim()));
	return dataIn(result, [name]).filter(({ value, path }) => {
		const text = String(value).trim();
		return !(sent.has(text) && (path.length === 1 || text.split(' ').length > 3));
	});
}

function callOf(turn: ToolTurn, isRecent: boolean): Call {
	const { name, effect, args } = turn;
	const failed = lazily(() => callFailed(turn.result, effect));
	const data = lazily(() => resultOf(turn));
	return {
		name,
		effect,
		args,
		isRecent,
		get failed() {
			return failed();
		},
		get data() {
			return data();
		},
	};
}

/** A note or a message that a write carried is still the model's own prose. */
function writtenBy(calls: readonly Call[]): Datum[] {
	return calls
		.filter((call) => call.effect === 'write' && !call.failed && !isNamedFor(call.name, 'handoff'))
		.flatMap(({ args, name }) => dataIn(args, [name]))
		.filter(({ value }) => String(value).split(' ').length <= 6);
}

export function groundsOf(history: readonly Turn[], sources: readonly unknown[]): Grounds {
	const textsOf = (role: Turn['role']): string[] =>
		history.flatMap((turn) => (turn.role === role && turn.role !== 'tool' ? turn.text : []));
	const lastMessage = history.findLastIndex(({ role }) => role === 'customer');
	const calls = history.flatMap((turn, at) =>
		turn.role === 'tool' ? callOf(turn, at > lastMessage) : [],
	);
	const given = sources.flatMap((source) => dataIn(source));
	const person = textsOf('person').flatMap((text) => dataIn(text));
	const written = lazily(() => writtenBy(calls));
	const trusted = lazily(() => given.concat(person, ...calls.map(({ data }) => data), written()));
	return {
		get trusted() {
			return trusted();
		},
		records: [...given.filter(({ path }) => path.length > 0), ...person],
		*likeliestFirst() {
			for (const call of calls) if (call.isRecent) yield call.data;
			yield person;
			yield* Map.groupBy(given, (datum) => (datum.path.length > 0 ? 'fields' : datum)).values();
			for (const call of calls.toReversed()) if (!call.isRecent) yield call.data;
			yield written();
		},
		calls,
		customer: textsOf('customer'),
		agent: textsOf('agent'),
	};
}
