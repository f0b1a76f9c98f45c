import { describe, expect, it } from 'vitest';
import { CASES_PER_SEARCH_STEP, listCases } from '../../lib/records/cases/finding/list';
import { credit, opened, uncovered } from '../support/busy-desk';
import { NOW } from '../support/cases';
import { deskOn } from '../support/desk';
import { settle, times } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('a search on %s', (kind) => {
	it('finds a reply, a reviewer, a phone and an amount, however they are written', async () => {
		const db = await freshStore(kind);
		const { id: asked } = await uncovered(db, 'Entregam?', '551187654321@s.whatsapp.net');
		await settle(
			db,
			asked,
			{ choice: 'replied', reply: 'Só na terça-feira.', by: 'Revisão Noturna' },
			NOW,
		);
		const { id: lowered } = await opened(db, credit('A-1', 2500), {});
		await settle(db, lowered, { args: { order: 'A-1', amount: 800 } }, NOW);
		const { id: open } = await opened(db, credit('B-2', 1800.5), {
			question: 'Meu CPF é 529.982.247-25',
		});
		const expected = {
			'TERCA-feira': [asked],
			'revisao noturna': [asked],
			'98765-4321': [asked],
			'+55 (11) 98765-4321': [asked],
			'R$ 800': [lowered],
			'r$800,00': [lowered],
			'R$ 1.800,50': [open],
			'52998224725': [open],
			'store credit': [open, lowered],
			'R$ 80': [],
		};
		const found: Record<string, unknown> = {};
		for (const q of Object.keys(expected)) {
			const { body } = await deskOn(db).tab(new URLSearchParams({ q }).toString());
			found[q] = [...body.matchAll(/view=case&amp;id=(\w+)/g)].map(([, id]) => id);
		}
		expect(found).toEqual(expected);
	});

	it('reads the cases in steps, misses none at a step’s edge, and stops at a full page', async () => {
		const db = await freshStore(kind);
		await settle(
			db,
			(await uncovered(db, 'Entregam?')).id,
			{ choice: 'replied', reply: 'Sim' },
			NOW,
		);
		const row = await db.selectFrom('cases').selectAll().executeTakeFirstOrThrow();
		for (let from = 0; from < 3 * CASES_PER_SEARCH_STEP; from += 500) {
			const copy = (n: number) => ({
				...row,
				id: `n${n + 1e4}`,
				settledAt: NOW - 1 - Math.floor(n / 7),
				searchText: n % 333 ? 'hay' : 'needle',
			});
			await db
				.insertInto('cases')
				.values(times(500, (n) => copy(from + n)))
				.execute();
		}
		let statements = 0;
		const counted = db.withPlugin({
			transformQuery: ({ node }) => (statements++, node),
			transformResult: async ({ result }) => result,
		});
		const search = async (offset: number, limit: number) => {
			statements = 0;
			return (
				await listCases(counted, { status: 'settled', search: 'needle' }, { offset, limit }, NOW)
			).map(({ id }) => id);
		};
		const all = times(10, (n) => `n${333 * n + 1e4}`);
		expect([await search(0, 25), statements >= 7]).toEqual([all, true]);
		expect([await search(1, 2), statements]).toEqual([all.slice(1, 3), 3]);
	});
});
