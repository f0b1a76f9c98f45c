import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchChoice } from '../../lib/checks/choices/match';

const list = [
	'gpt-4o',
	'gpt-4o-mini',
	'Cobrança',
	'Suporte técnico',
	'C',
	'C++',
	'Trocas e devoluções',
	'No action',
	'007',
	'1.1',
	'llama3:8b',
	'Acme, Inc.',
];
const picked = (answer: unknown, choices: any = list, options = {}) =>
	matchChoice(answer, choices, options).details.choices?.map(({ value }) => value);

describe('one choice', () => {
	it.each<[unknown, string]>([
		['GPT-4o', 'gpt-4o'],
		['gpt‑4o', 'gpt-4o'],
		['`gpt-4o-mini`', 'gpt-4o-mini'],
		['"gpt-4o".', 'gpt-4o'],
		['**cobranca**', 'Cobrança'],
		['« suporte  tecnico »', 'Suporte técnico'],
		['c++', 'C++'],
		['C.', 'C'],
		['- 007', '007'],
		['no action', 'No action'],
		['"Acme, Inc."', 'Acme, Inc.'],
		['Modelo: gpt-4o-mini', 'gpt-4o-mini'],
		['Model: llama3:8b', 'llama3:8b'],
		['**Setor:** **Cobrança**', 'Cobrança'],
		['**Final answer**: C', 'C'],
		['**Model: gpt-4o**', 'gpt-4o'],
		['Produto:\n007', '007'],
		['The best model is gpt-4o.', 'gpt-4o'],
		['A categoria é "Cobrança".', 'Cobrança'],
		['<answer>C</answer>', 'C'],
		['```\nC++\n```', 'C++'],
		['{"model": "gpt-4o-mini"}', 'gpt-4o-mini'],
		['gpt-4o is too dear. My pick:\n```json\n{"model": "C"}\n```\nIt is quick.', 'C'],
		['Segue a escolha: {"modelo": "gpt-4o"}\nPosso ajudar em algo mais?', 'gpt-4o'],
		['The answer is {"model": "C"} because it is quick.', 'C'],
		['Após analisar, `{"modelo": "C"}`', 'C'],
		['Resultado:\n{"output": {"model": "C"}}\nFin.', 'C'],
		['It does not need much.\n{\n "model": "C"\n}', 'C'],
		['```json\n{"selectedModel": "gpt-4o", "reason": "not C"}\n```', 'gpt-4o'],
		[{ output: { model: 'gpt-4o' } }, 'gpt-4o'],
		['["C"]', 'C'],
		['<think>gpt-4o custa mais</think>gpt-4o-mini', 'gpt-4o-mini'],
	])('%j selects %s', (answer, value) => expect(picked(answer)).toEqual([value]));

	it.each<unknown>(
		[
			'',
			null,
			undefined,
			7,
			'7',
			'[1.10]',
			'gpt-4',
			'gpt-4o-turbo',
			'gpt-4o mini',
			'C#',
			'C+',
			'Suporte',
			'gpt-4o ou gpt-4o-mini',
			'gpt-4o, C',
			'gpt-4o: C',
			'Cobrança: C',
			'gpt-4o?',
			'gpt-4o...',
			'~~gpt-4o~~',
			'!C',
			'not gpt-4o',
			'Não é Cobrança',
			'Não: Cobrança',
			'Avoid: gpt-4o',
			'Sluggish: gpt-4o',
			'Caro: gpt-4o',
			'<lento>C</lento>',
			'{"blacklist": ["C"]}',
			'Worst model: gpt-4o',
			'Descartado: C',
			'Not recommended: C',
			'Maybe: C',
			"Don't use C",
			'model != C',
			'gpt-4o is wrong',
			'gpt-4o\nNo, wait',
			'A China tem 1,4 bilhão de pessoas.',
			'<think>gpt-4o',
			'<think>gpt-4o</think>',
			'<not>C</not>',
			'{"not": "C"}',
			'{"excludedModel": "C"}',
			'{"model": "C", "ok": false}',
			'{"reason": "C"}',
			'{"model": "gpt-9", "model": "C"}',
			'{"model": "C"',
			'{"model":"C"} is wrong {"model":"C"}',
			'{"gpt-4o": "C"}',
			'Do not use:\n```json\n{"model": "C"}\n```',
			'Evite: {"model": "C"}',
			'Anything other than {"model": "C"}',
			'{"model": "C"} is too slow.',
			'```json\n{"model": "C"}\n```\nNo, that is wrong.',
			'{"model": "C"}\nOn second thought, gpt-4o.',
			'{"model": "C"}\n{"model": "gpt-4o"}',
			'__proto__',
			'constructor',
			`${'x'.repeat(20_001)}`,
		].map((answer) => [answer]),
	)('invalid answer %#', (answer) => {
		const { outcome, details } = matchChoice(answer as any, list);
		expect([answer, outcome, details.choice]).toEqual([answer, 'invalid', undefined]);
	});

	it.each([
		'Depósito: 007',
		'Best deposito - 007',
		'{"deposito_id": "007"}',
		'{"shipFrom": "007"}',
	])('takes the label of %s only once it is named, and says so', (answer) => {
		expect(matchChoice(answer, list)).toMatchObject({
			outcome: 'invalid',
			reason: expect.stringContaining('Answer Labels'),
		});
		expect(picked(answer, list, { labels: ['Depósito', 'shipFrom'] })).toEqual(['007']);
	});

	it.each([false, 'false', 'não', 0, null, '', 'soon'])(
		'does not offer a row whose enabled is %j',
		(enabled) => expect(picked('a', [{ value: 'a', enabled }])).toBeUndefined(),
	);

	it('gives the row itself, for an alias too', () => {
		const row = { value: 'Billing', aliases: ['Cobrança'], columns: { queue: '7' } };
		expect(matchChoice('cobranca', [row]).details.choice).toBe(row);
	});

	it('selects nothing from no list, a disabled row or two rows at once', () => {
		expect(matchChoice('a', [], { fallback: 'a' }).signal).toBe('no_list');
		expect(picked('a', [{ value: 'a', enabled: false }, 'b'])).toBeUndefined();
		expect(matchChoice('avo', ['avó', 'avô']).signal).toBe('ambiguous_choice');
	});

	it('offers a row with segments to those alone', () => {
		const rows = [{ value: 'a', segments: ['VIP'] }, 'b'];
		expect([undefined, 'new', 'vip'].map((segment) => picked('a', rows, { segment }))).toEqual([
			undefined,
			undefined,
			['a'],
		]);
	});
});

describe('several choices', () => {
	it.each<unknown>([
		'C, Trocas e devoluções',
		'Teams: C e Trocas e devoluções.',
		'1. **C**\n2. Trocas e devoluções\n',
		'Categories:\n- C\n- Trocas e devoluções',
		'{"choices": ["c", "trocas e devolucoes", "C"]}',
	])('reads %j', (answer) =>
		expect(picked(answer, list, { max: 3 })).toEqual(['C', 'Trocas e devoluções']),
	);

	it.each([
		['C', 'too_few_choices'],
		['C, c', 'too_few_choices'],
		['C, C++, 007, gpt-4o', 'too_many_choices'],
		['C, C++, Rust', 'not_on_list'],
		['C, not C++', 'not_on_list'],
		['C or C++', 'not_on_list'],
		['[]', 'not_on_list'],
	])('%s is %s', (answer, signal) =>
		expect(matchChoice(answer, list, { min: 2, max: 3 }).signal).toBe(signal),
	);

	it('refuses impossible counts', () => {
		expect(() => matchChoice('C', list, { min: 3, max: 2 })).toThrow('Minimum Choices');
	});
});

it('marks a fallback, and uses none that is off the list', () => {
	expect(matchChoice('gpt-9', list, { fallback: 'c' })).toMatchObject({
		outcome: 'selected',
		signal: 'fallback',
		details: { choice: { value: 'C' }, fallback: true, answer: 'gpt-9' },
	});
	expect(matchChoice('gpt-9', list, { fallback: 'Rust' }).outcome).toBe('invalid');
});

describe('the index', () => {
	it('follows an array that is edited in place', () => {
		const rows = [{ value: 'a' }, { value: 'b' }];
		expect(picked('a', rows)).toEqual(['a']);
		rows[0]!.value = 'c';
		expect(picked('a', rows)).toBeUndefined();
		rows[1] = { value: 'd' };
		expect(picked('d', rows)).toEqual(['d']);
	});

	it('reads as few rows of 10,000 as of 10 for an exact answer', () => {
		const reads = [10, 10_000].map((length) => {
			let count = 0;
			const rows = Array.from({ length }, (_, at) => `choice-${at}`);
			const watched = new Proxy(rows, {
				get: (target, key) => (count++, Reflect.get(target, key)),
			});
			picked('choice-1', watched);
			count = 0;
			expect(picked(`choice-${length - 1}`, watched)).toHaveLength(1);
			return count;
		});
		expect(reads[1]).toBe(reads[0]);
	});
});

describe('properties', () => {
	const settings = { seed: 5, numRuns: 1000 };
	const name = fc.oneof(
		fc.constantFrom(...list, '__proto__'),
		fc.string({ unit: 'grapheme', maxLength: 6 }),
	);
	const row = fc.record(
		{
			value: name,
			aliases: fc.array(name, { maxLength: 2 }),
			enabled: fc.boolean(),
			segments: fc.subarray(['vip']),
		},
		{ requiredKeys: ['value'] },
	);
	const noise = fc.constantFrom(
		'"',
		'**',
		', ',
		'\n',
		'Model: ',
		'.',
		' e ',
		'{"model":"',
		'"}',
		'[',
		']',
	);
	const answer = fc.oneof(
		fc.array(fc.oneof(name, noise), { maxLength: 4 }).map((parts) => parts.join('')),
		name,
		fc.jsonValue(),
	);

	it('no answer selects anything that is not on offer', async () => {
		let selected = 0;
		await fc.assert(
			fc.property(
				fc.array(row),
				answer,
				fc.option(name, { nil: undefined }),
				(rows, said, fallback) => {
					const { outcome, details } = matchChoice(said, rows, { max: 3, fallback });
					const onOffer = rows.filter((one) => one.enabled !== false && !one.segments?.length);
					expect(outcome === 'selected').toBe(!!details.choices?.length);
					for (const choice of details.choices ?? []) expect(onOffer).toContain(choice);
					if (outcome === 'selected') selected++;
				},
			),
			settings,
		);
		expect(selected).toBeGreaterThan(50);
	});

	it('a name with letters added never selects it', async () => {
		await fc.assert(
			fc.property(
				fc.constantFrom(...list),
				fc.stringMatching(/^[a-z0-9]{1,5}$/),
				(value, extra) => {
					expect(picked(value + extra, [value])).toBeUndefined();
					expect(picked(extra + value, [value])).toBeUndefined();
				},
			),
			settings,
		);
	});
});
