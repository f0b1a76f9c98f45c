import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalJson } from '../../lib/core/values/json';

it('sorts keys at any depth, and writes dates and absent values as JSON does', () => {
	const value = { b: [{ z: 1, y: undefined, x: new Date(0) }], a: null };
	expect(canonicalJson(value)).toBe('{"a":null,"b":[{"x":"1970-01-01T00:00:00.000Z","z":1}]}');
});

it('loses nothing, under __proto__ either', async () => {
	expect(canonicalJson(JSON.parse('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
	const keepsAll = fc.property(fc.json(), (text) => {
		const value = JSON.parse(text);
		expect(JSON.parse(canonicalJson(value))).toEqual(JSON.parse(JSON.stringify(value)));
	});
	await fc.assert(keepsAll, { seed: 7 });
});
