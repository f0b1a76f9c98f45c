import { expect, it } from 'vitest';
import { findCase } from '../../lib/records/cases/find';
import { credit, heldDraft, linkQuery, opened, stopped, uncovered } from '../support/busy-desk';
import { NOW, send } from '../support/cases';
import { deskOn } from '../support/desk';
import { settle } from '../support/history';
import { freshStore } from '../support/store';

async function setUp() {
	const db = await freshStore('sqlite');
	const statuses = (ids: string[]) =>
		Promise.all(ids.map(async (id) => (await findCase(db, id))?.status));
	return { db, desk: deskOn(db), statuses };
}

it('is one list with one name, and approves like items after their count and total', async () => {
	const { db, desk, statuses } = await setUp();
	await settle(
		db,
		(await opened(db, credit('scam', 700), {})).id,
		{ choice: 'rejected', reason: 'No' },
		NOW,
	);
	const cases = [];
	for (const [order, amount] of [
		['a', 800.1],
		['b', 900.2],
		['c', 600],
		['scam', 700],
	] as const)
		cases.push(await stopped(db, credit(order, amount), {}));
	await send(db, cases);
	const ids = cases.map(({ id }) => id);
	const tab = await desk.tab(await linkQuery(db, ids[0]!), 'link', 'pt');
	expect(tab.body.match(/name="name"|<textarea/g)).toHaveLength(2);

	// Programs find a link's open cases by this very text.
	expect(tab.body.match(/name="case" value="\w+"/g)).toHaveLength(4);
	await tab.press({ all: ids[0]! });
	expect([...tab.body.matchAll(/value="(\w+)"\s+checked/g)].map(([, id]) => id)).toEqual(
		ids.slice(0, 3),
	);
	await tab.press({ together: 'approved', name: 'Contas', case: ids.slice(0, 3) });
	expect(tab.words).toContain('3 casos, R$ 2.300,30 no total.');
	expect(await statuses(ids)).toEqual(['open', 'open', 'open', 'open']);
	await settle(db, ids[2]!, { choice: 'rejected', reason: 'Paid' }, NOW);
	await tab.press({ together: 'approved' });
	await tab.reload();
	expect(tab.words).toContain(
		'Resolvidos: 2 de 3. Store credit, R$ 600,00: Este caso já estava resolvido',
	);
	expect(await statuses(ids)).toEqual(['approved', 'approved', 'rejected', 'open']);

	await tab.press({ open: ids[3]!, name: 'Contas' });
	expect(tab.body).toMatch(/name="arg1"[^]*value="Contas"/);
	await tab.press({ choice: 'rejected', text: 'Again', name: 'Contas' });
	expect(tab.words).toContain('Ainda por decidir: 0.');
});

it('keeps what was ticked and typed on each page while another is open', async () => {
	const { db, desk, statuses } = await setUp();
	const cases = [];
	for (const order of ['a', 'b', 'c']) cases.push(await stopped(db, credit(order, 800), {}));
	await send(db, cases);
	const [a, b, c] = cases.map(({ id }) => id) as [string, string, string];
	const tab = await desk.tab(await linkQuery(db, a), 'link');
	const list = { name: 'Contas', case: [a, b], text: 'Checked with sales' };
	const shown = () => [
		[...tab.body.matchAll(/name="case" value="(\w+)"\s+checked/g)].map(([, id]) => id),
		/<textarea name="text"[^>]*>\n([^<]*)/.exec(tab.body)![1],
	];

	await tab.press({ ...list, open: c });
	expect(shown()).toEqual([[], '']);
	await tab.press({ name: 'Contas', to: 'team', text: 'Too much', arg1: '350', do: 'list' });
	expect(shown()).toEqual([list.case, list.text]);
	await tab.press({ ...list, open: c });
	expect([shown(), tab.body.includes('value="350"')]).toEqual([[[], 'Too much'], true]);
	await tab.press({ name: 'Contas', to: 'team', text: 'Too much', choice: 'rejected' });
	expect(shown()).toEqual([list.case, list.text]);
	expect(await statuses([a, b, c])).toEqual(['open', 'open', 'rejected']);
});

it('answers the ticked questions of one cause with one reply', async () => {
	const { db, desk, statuses } = await setUp();
	const ids = [];
	for (const question of [
		'Vocês entregam em Manaus?',
		'Tem loja física?',
		'Bom dia, entregam para Manaus?',
	])
		ids.push((await uncovered(db, question)).id);
	expect((await desk.tab('')).words).toContain('Settle 3 cases together');
	const tab = await desk.tab('view=together&scope=shop&signal=no_coverage');
	expect(tab.words).toMatch(/2 cases.*em Manaus.*para Manaus.*1 case .*loja física/);
	await tab.press({
		together: 'replied',
		to: 'customer',
		text: 'Entregamos.',
		case: [ids[0]!, ids[2]!],
	});
	expect(await statuses(ids)).toEqual(['replied', 'open', 'replied']);
});

it('approves no draft unread', async () => {
	const { db, desk, statuses } = await setUp();
	const { id } = await heldDraft(db);
	const tab = await desk.tab('view=together&scope=shop&signal=unsupported_figure');
	await tab.press({ together: 'approved', reviewed: 'yes', case: id });
	expect([tab.status, await statuses([id])]).toEqual([422, ['open']]);
});
