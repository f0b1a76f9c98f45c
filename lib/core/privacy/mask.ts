import { fold } from '../text/fold';
import { textOf } from '../values/leaves';

export const MASK = '••••';

const MAX_DEPTH = 64;
/** A shorter value would match inside ordinary words and numbers. */
const MIN_SCRUBBED_LENGTH = 4;
const MAX_SCRUBBED_VALUES = 200;
const MAX_REMEMBERED_KEYS = 5000;

const SECRET_ENDING =
	/(password|passwd|passphrase|senha|contrasena|secret|segredo|secreto|token|authorization|cookie|credentials?|cvv|cvc|(api|private|secret|access)key|cardnumber|numero(do|de)?(cartao|tarjeta))$/;

const knownKeys = new Map<string, { plain: string; secret: boolean }>();

/** "API_Key", "apiKey" and "api key" are one name. */
function readKey(key: string): { plain: string; secret: boolean } {
	let known = knownKeys.get(key);
	if (known === undefined) {
		if (knownKeys.size >= MAX_REMEMBERED_KEYS) knownKeys.clear();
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
	const named = namedFields.map((field) => readKey(field.slice(field.lastIndexOf('.') + 1)).plain);
	return (key) => {
		const { plain, secret } = readKey(key);
		return secret || named.includes(plain);
	};
}

/** Every logged verdict is searched and few hold a secret, so this first look builds nothing. */
function mayHoldSecret(value: unknown, isHidden: KeyTest, depth: number): boolean {
	if (typeof value !== 'object' || value === null) return false;
	if (depth > MAX_DEPTH) return true;
	for (const key in value) {
		const inner = (value as Record<string, unknown>)[key];
		if (isHidden(key) || mayHoldSecret(inner, isHidden, depth + 1)) return true;
	}
	return false;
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
	if (!mayHoldSecret(value, isHidden, 0) && !mayHoldSecret(context, isHidden, 0)) return value;
	const secrets = new Set<string>();

	function collect(inner: unknown, hidden: boolean, depth: number): void {
		if (typeof inner !== 'object' || inner === null) {
			if (hidden && inner !== undefined) secrets.add(textOf(inner));
		} else if (depth > MAX_DEPTH) {
			secrets.add('');
		} else {
			for (const key of Object.keys(inner)) {
				collect((inner as Record<string, unknown>)[key], hidden || isHidden(key), depth + 1);
			}
		}
	}
	collect(value, false, 0);
	collect(context, false, 0);
	if (secrets.size === 0) return value;

	const repeated = [...secrets]
		.filter((secret) => secret.length >= MIN_SCRUBBED_LENGTH && !/^(true|false|null)$/.test(secret))
		.slice(0, MAX_SCRUBBED_VALUES)
		.sort((a, b) => b.length - a.length);

	function hide(inner: unknown, depth: number): unknown {
		if (typeof inner === 'string') {
			return repeated.reduce((text, secret) => text.replaceAll(secret, MASK), inner);
		}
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
