import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findJson } from '../../lib/checks/answers/find-json';
import { MAX_ANSWER_LENGTH } from '../../lib/checks/answers/limits';

const seeded = { seed: 4, numRuns: 300 };
const key = fc.oneof(fc.constantFrom('__proto__', 'constructor', '}', '"', '```'), fc.string());
const objectText = fc
	.array(fc.tuple(key, fc.jsonValue({ maxDepth: 3 })), { maxLength: 4 })
	.chain((entries) =>
		fc
			.constantFrom(0, 2)
			.map((indent) => JSON.stringify(Object.fromEntries(entries), null, indent)),
	);
const wrapping = fc.constantFrom(
	['', ''],
	['```json\n', '\n```'],
	['Aqui está, "conforme" pedido:\n', '\nAlgo mais?'],
	['See [the guide](https://example.com) and [1], {name}: ', ' [2]'],
	['<think>Perhaps {"draft": 1</think>\n', ''],
);

describe('findJson', () => {
	it('finds any object, however it is wrapped', async () => {
		await fc.assert(
			fc.property(objectText, wrapping, (json, [before, after]) => {
				const search = findJson(before + json + after);
				expect(search.found && JSON.stringify(search.value)).toBe(JSON.stringify(JSON.parse(json)));
			}),
			seeded,
		);
	});

	it('takes nothing from an object that was cut anywhere', async () => {
		await fc.assert(
			fc.property(objectText, wrapping, fc.nat(), (json, [before], cut) => {
				const start = json.slice(0, 1 + (cut % (json.length - 1)));
				expect(findJson(before + start)).toEqual({ found: false, problem: 'truncated' });
			}),
			seeded,
		);
	});

	it('calls two different objects ambiguous', async () => {
		await fc.assert(
			fc.property(objectText, (json) => {
				expect(findJson(`${json} or {"other": ${json}}`)).toMatchObject({ problem: 'ambiguous' });
			}),
			seeded,
		);
	});

	it('keeps __proto__ as a plain key', () => {
		const { value } = findJson('So: {"__proto__": {"admin": true}}') as any;
		expect(Object.keys(value)).toEqual(['__proto__']);
		expect(value.admin).toBeUndefined();
	});

	it.each([
		['{"a": 1, "b": 2}, that is {"b": 2, "a": 1}', { a: 1, b: 2 }],
		['The list: [1, 2]', [1, 2]],
		['```\n42\n```', 42],
		['"{\\"a\\": 1}"', '{"a": 1}'],
		['null', null],
		['{"tag": "</think>"}', { tag: '</think>' }],
	])('reads %s', (text, value) => expect(findJson(text)).toEqual({ found: true, value }));

	it.each([
		['', 'none'],
		['I could not read [this] file.', 'none'],
		['[{"a": 1}, {"a"', 'truncated'],
		['{"a": 1} and then {"a": ', 'truncated'],
		['<think>{"a": 1}', 'truncated'],
		['<thinking>Maybe {"a": 1}</thinking> I cannot read it.', 'none'],
		['Maybe {"a": 1}</think> I cannot read it.', 'none'],
		['{total: 3, line: {"total": 1}}', 'malformed'],
		['{ // note\n"line": {"total": 1}}', 'malformed'],
		['[..., {"total": 1}]', 'malformed'],
		['"line": {"total": 1}, "total": 3}', 'malformed'],
		['{"total": 1,}', 'malformed'],
		['{"total": 1, "total": 900}', 'ambiguous'],
		['[] or [{"a": 1}]', 'ambiguous'],
		['{"key": 35270112345678000190550010000001231}', 'inexact_number'],
		['[1e999]', 'inexact_number'],
	])('refuses %s as %s', (text, problem) =>
		expect(findJson(text)).toEqual({ found: false, problem }),
	);

	it.each([
		['[', 'too_large'],
		['{"a":', 'too_large'],
		['"\\', 'none'],
		['[ some words ]', 'none'],
	])('gets through the longest answer made of %s', (piece, problem) => {
		const text = piece.repeat(MAX_ANSWER_LENGTH / piece.length);
		expect(findJson(text)).toEqual({ found: false, problem });
	});
});
