// Keeps secrets, and the values of fields that the user names, out of what is stored or shown.
import { LRUCache } from 'lru-cache';
import { fieldWord } from '../languages';
import { fold } from '../text/fold';
import { textOf } from '../values/leaves';
import { MASK, scrubber } from './scrub';

export { MASK };

const MAX_DEPTH = 64;
/** An earlier item with more hidden values than this is a batch, not one customer's. */
const MAX_CARRIED_VALUES = 50;
const MAX_REMEMBERED_KEYS = 5000;

const SECRET_ENDING = new RegExp(`${fieldWord('secret')}$`);

const knownKeys = new LRUCache<string, { plain: string; secret: boolean }>({
	max: MAX_REMEMBERED_KEYS,
});

/** "API_Key", "apiKey" and "api key" are one name. */
function readKey(key: string): { plain: string; secret: boolean } {
	let known = knownKeys.peek(key);
	if (known === undefined) {
		const plain = fold(key).replace(/[^\p{L}\p{N}]/gu, '');
		knownKeys.set(key, (known = { plain, secret: SECRET_ENDING.test(plain) }));
	}
	return known;
}

type KeyTest = (key: string) => boolean;

const isSecretKey: KeyTest = (key) => readKey(key).secret;

/** Whether the value under a key is hidden. A named field counts at any depth, by its last part. */
export function hiddenKeyTest(namedFields?: readonly string[]): KeyTest {
	if (!namedFields?.length) return isSecretKey;
	const named = new Set(
		namedFields.map((field) => readKey(field.slice(field.lastIndexOf('.') + 1)).plain),
	);
	return (key) => {
		const { plain, secret } = readKey(key);
		return secret || named.has(plain);
	};
}

/** Every logged verdict is searched and few hold a secret, so this first look builds nothing. */
function mayHoldSecret(value: unknown, isHidden: KeyTest, depth: number): boolean {
	if (typeof value !== 'object' || value === null) return false;
	if (depth > MAX_DEPTH) return true;
	if (Array.isArray(value)) return value.some((inner) => mayHoldSecret(inner, isHidden, depth + 1));
	for (const key in value) {
		const inner = (value as Record<string, unknown>)[key];
		if (isHidden(key) || mayHoldSecret(inner, isHidden, depth + 1)) return true;
	}
	return false;
}

function collect(
	value: unknown,
	isHidden: KeyTest,
	into: Set<string>,
	hidden = false,
	depth = 0,
): void {
	if (typeof value !== 'object' || value === null) {
		if (hidden && value !== undefined) into.add(textOf(value));
	} else if (depth > MAX_DEPTH) {
		into.add('');
	} else if (Array.isArray(value)) {
		for (const inner of value) collect(inner, isHidden, into, hidden, depth + 1);
	} else {
		for (const [key, inner] of Object.entries(value)) {
			collect(inner, isHidden, into, hidden || isHidden(key), depth + 1);
		}
	}
}

/** Beside a list of names and never in it, so that no item or row that holds the list has them. */
const carried = new WeakMap<readonly string[], ReadonlySet<string>>();
const searched = new WeakMap<object, { names: string; values: string[] }>();

function hiddenValuesIn(fields: object, namedFields: readonly string[]): string[] {
	const names = namedFields.join();
	const known = searched.get(fields);
	if (known?.names === names) return known.values;
	const found = new Set<string>();
	const isHidden = hiddenKeyTest(namedFields);
	const own = 'holdpoint' in fields ? { ...fields, holdpoint: undefined } : fields;
	if (mayHoldSecret(own, isHidden, 0)) collect(own, isHidden, found);
	const values = found.size > MAX_CARRIED_VALUES ? [] : [...found];
	searched.set(fields, { names, values });
	return values;
}

/**
 * The same names, as a list that makes `masked` also hide the values that `items` held. An AI Agent
 * drops its input's fields, and may then repeat one of their values in its answer.
 */
export function withValuesFrom(
	namedFields: string[] | undefined,
	items: readonly object[],
): string[] | undefined {
	const values: string[] = [];
	for (const fields of items) values.push(...hiddenValuesIn(fields, namedFields ?? []));
	if (values.length === 0) return namedFields;
	const names = [...(namedFields ?? [])];
	carried.set(names, new Set([...(carried.get(namedFields ?? names) ?? []), ...values]));
	return names;
}

/** All that any of the lists masks. */
export function joinMasks(lists: readonly (readonly string[] | undefined)[]): string[] {
	const names = [...new Set(lists.flatMap((list) => list ?? []))];
	carried.set(names, new Set(lists.flatMap((list) => [...((list && carried.get(list)) ?? [])])));
	return names;
}

/**
 * `value` with secrets and named fields hidden: under their keys, and wherever its text repeats
 * them, as a reason does. `context` is searched for such values too. With none, it is `value` itself.
 */
export function masked<Value>(
	value: Value,
	namedFields?: readonly string[],
	context?: unknown,
): Value {
	const isHidden = hiddenKeyTest(namedFields);
	const secrets = new Set(namedFields && carried.get(namedFields));
	for (const one of [value, context]) {
		if (mayHoldSecret(one, isHidden, 0)) collect(one, isHidden, secrets);
	}
	if (secrets.size === 0) return value;
	const scrub = scrubber(secrets);

	function hide(inner: unknown, depth: number): unknown {
		if (typeof inner === 'string') return scrub(inner);
		if (typeof inner !== 'object' || inner === null || inner instanceof Date) return inner;
		if (depth > MAX_DEPTH) return MASK;
		if (Array.isArray(inner)) return inner.map((entry) => hide(entry, depth + 1));
		return Object.fromEntries(
			Object.entries(inner).map(([key, entry]) => [
				key,
				isHidden(key) ? MASK : hide(entry, depth + 1),
			]),
		);
	}
	return hide(value, 0) as Value;
}
