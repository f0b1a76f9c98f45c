import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SettingsError } from '../../lib/core/errors';
import { parsePath, readPath, withValueAt } from '../../lib/core/values/field-path';

it.each([
	['order.items[0].price', ['order', 'items', '0', 'price']],
	['$json.order["unit.price"]', ['order', 'unit.price']],
	["['valor total'].líquido", ['valor total', 'líquido']],
	['  ', []],
])('reads the path %s', (text, steps) => expect(parsePath(text)).toEqual(steps));

it.each(['a..b', 'a[', 'a[x]', 'a.', '{{ $json.a }}'])('refuses the path %s', (text) => {
	expect(() => parsePath(text)).toThrow(SettingsError);
});

it.each(['__proto__', 'constructor', 'toString', 'list.length'])('finds nothing at %s', (text) => {
	expect(readPath({ list: [1] }, parsePath(text))).toBeUndefined();
});

it('reads back what was written, and changes neither the original nor a prototype', async () => {
	const step = fc.oneof(
		fc.constantFrom('__proto__', 'constructor', 'prototype', 'length', '0', 'a'),
		fc.stringMatching(/^[^"]{0,5}$/),
	);
	await fc.assert(
		fc.property(fc.jsonValue(), fc.array(step, { minLength: 1, maxLength: 4 }), (root, steps) => {
			const before = JSON.stringify(root);
			const path = parsePath(steps.map((one) => `["${one}"]`).join(''));
			expect(readPath(withValueAt(root, path, 'written'), path)).toBe('written');
			expect(JSON.stringify(root)).toBe(before);
			expect(Object.keys(Object.prototype)).toEqual([]);
		}),
		{ seed: 1, numRuns: 300 },
	);
});
