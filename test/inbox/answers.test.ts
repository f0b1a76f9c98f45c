import { describe, expect, it } from 'vitest';
import { readMetrics } from '../../lib/desk/metrics/flat';
import { findCase } from '../../lib/records/cases/find';
import { savedAnswersOf } from '../../lib/records/saved-answers/saved-answers';
import { linkQuery, uncovered } from '../support/busy-desk';
import { deskOn } from '../support/desk';
import { DAY } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('saved answers on %s', (kind) => {
	it('come from a case only when asked, without the customer’s data, and stay in their scope', async () => {
		const db = await freshStore(kind);
		const desk = deskOn(db);
		const { id } = await uncovered(
			db,
			'Entregam em Manaus? Meu número é (11) 98765-4321',
			'551187654321',
		);
		const tab = await desk.tab(`view=case&id=${id}`);
		await tab.press({ choice: 'replied', to: 'customer', text: 'Entregamos.', needed: 'yes' });
		expect(await savedAnswersOf(db, 'shop')).toEqual([]);
		await tab.press({
			do: 'save',
			question: 'Entregam em Manaus? Meu número é (11) 98765-4321',
			answer: 'Sim.',
		});
		expect([tab.status, tab.words]).toEqual([
			422,
			expect.stringMatching(/Take out “\(11\) 98765-4321”.*Sim\./),
		]);
		await tab.press({ do: 'save', question: 'Entregam em Manaus?', answer: 'Sim.' });
		const saved = [{ question: 'Entregam em Manaus?', answer: 'Sim.' }];
		for (const [scope, expected] of [
			['shop', saved],
			['test:shop', saved],
			['other', []],
		] as const)
			expect(await savedAnswersOf(db, scope)).toMatchObject(expected);
		expect(await readMetrics(db, { days: 1, signal: 'no_coverage' }, desk.clock.now)).toMatchObject(
			{ abstentionPrecision: 1 },
		);

		const list = await desk.tab('view=answers');
		const texts = { [`question${id}`]: 'Entregam em Manaus?', [`answer${id}`]: '=Em 9 dias.' };
		await list.press({ save: id, ...texts });
		expect(await savedAnswersOf(db, 'shop')).toMatchObject([{ answer: '=Em 9 dias.' }]);
		await list.press({ retire: id, ...texts });
		await tab.reload();
		expect(await savedAnswersOf(db, 'shop')).toEqual([]);
		expect((await desk.tab('view=answers&format=csv')).body).toContain(
			`"Entregam em Manaus?","'=Em 9 dias.","retired","primeira"`,
		);
		await (await desk.tab('view=answers&show=retired')).press({ save: id, ...texts });
		expect(await savedAnswersOf(db, 'shop')).toHaveLength(1);
	});

	it('fill the gaps, the most asked first, and reach those who wait', async () => {
		const db = await freshStore(kind);
		const desk = deskOn(db);
		const waiting = [
			await uncovered(db, 'Vocês entregam em Manaus?'),
			await uncovered(db, 'Bom dia, entregam para Manaus?'),
		];
		const others = [
			await uncovered(db, 'Entregam em Lisboa?'),
			await uncovered(db, 'Entregam em Manaus?', 'c1', 'other'),
		];
		await uncovered(db, 'Entregam em Manaus?', 'c1', 'test:shop');
		const tab = await desk.tab('view=gaps');
		expect(tab.words.match(/Asked \w+/g)).toEqual(['Asked 2', 'Asked once', 'Asked once']);
		const [key, next] = [...tab.body.matchAll(/name="save" value="([^"]+)"/g)].map(
			(match) => match[1]!,
		);
		await tab.press({
			save: key!,
			[`question${key}`]: 'Entregam em Manaus?',
			[`answer${key}`]: 'Em 9 dias.',
			[`send:${key}`]: /name="send:[^"]*"\s+value="([^"]*)"/.exec(tab.body)![1]!,
			[`question${next}`]: 'Another',
			[`answer${next}`]: 'Half written',
		});
		expect(tab.words).toMatch(/Cases answered with it: 2.*Half written/);
		expect(tab.words).not.toContain('Asked 2');
		const replies = [...waiting, ...others].map(
			async ({ id }) => (await findCase(db, id))?.decision?.reply,
		);
		expect(await Promise.all(replies)).toEqual(['Em 9 dias.', 'Em 9 dias.', undefined, undefined]);
	});
});

it('lets a link teach the agent only after its reply, and only for a day', async () => {
	const db = await freshStore('sqlite');
	const desk = deskOn(db);
	const tab = await desk.tab(
		await linkQuery(db, (await uncovered(db, 'Entregam?', 'c1', 'test:shop')).id),
		'link',
	);
	expect(tab.words).toContain('[Test] Write a reply');
	const save = async (answer: string) => {
		await tab.press({ do: 'save', name: 'Loja', question: 'Entregam?', answer });
		return (await savedAnswersOf(db, 'shop')).map((one) => one.answer);
	};
	expect(await save('Too early')).toEqual([]);
	await tab.press({ choice: 'replied', name: 'Loja', reply: 'Sim.' });
	expect(await save('Sim.')).toEqual(['Sim.']);
	desk.clock.now += DAY;
	expect(await save('Too late')).toEqual(['Sim.']);
});
