import { describe, expect, it } from 'vitest';
import { messagesOf } from '../../lib/records/cases/ending/messages';
import { recordResult } from '../../lib/records/cases/ending/result';
import { findCase } from '../../lib/records/cases/find';
import { addHistory } from '../../lib/records/cases/history';
import { holdsOn, takeOver } from '../../lib/records/conversations/ownership';
import { turnOfCall } from '../../lib/records/tool-calls/call-turns';
import {
	brokenInvoice,
	credit,
	heldDraft,
	linkQuery,
	opened,
	uncovered,
} from '../support/busy-desk';
import { creditVerdict, HOUR, newCase, NOW, open } from '../support/cases';
import { deskOn, frameOf, say, wordsOf } from '../support/desk';
import { settle } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

async function setUp(kind: (typeof STORE_KINDS)[number] = 'sqlite') {
	const db = await freshStore(kind);
	const desk = deskOn(db);
	const page = ({ id }: { id: string }, who = 0, language: 'en' | 'pt' = 'en') =>
		desk.tab(`view=case&id=${id}`, who, language);
	const decision = async ({ id }: { id: string }) => (await findCase(db, id))?.decision;
	return { db, desk, page, decision };
}

describe('what a case shows', () => {
	it('is the conversation, in the reviewer’s words, money and time, by a link too', async () => {
		const { db, desk, page } = await setUp();
		const one = await opened(db, credit('A-1', 2500.5), {
			conversationId: 'c1',
			question: 'Quero crédito',
			language: 'en',
		});
		await say(db, { id: one.requestId, scope: 'shop', conversationId: 'c1' }, [
			{ role: 'customer', text: 'Quero crédito' },
			{
				role: 'tool',
				name: 'find_order',
				effect: 'read',
				args: { orderId: 'A-1' },
				result: '[{"order":{"total":5000}}]',
			},
			{ role: 'held', text: '```json\n{"unit_price": 3}\n```' },
		]);
		for (const { words } of [
			await page(one, 0, 'pt'),
			await desk.tab(await linkQuery(db, one.id), 'link', 'pt'),
		]) {
			expect(words).toMatch(
				/Cliente 08:59 Quero crédito Consultou: Find order Order ID A-1 Resultado Order total 5000 Resposta retida.* Unit price 3 Equipe avisada · Slack/,
			);
			expect(words).toContain('Store credit de R$ 2.500,50 passa do limite de R$ 500,00.');
			expect(words).toContain('13:00 BRT');
			expect(words.match(/Quero crédito/g)).toHaveLength(1);
			expect(words).not.toMatch(/\w_\w|order\.total|slack: ok|```|\{"/);
		}
	});

	it('is whole for a case with no turns, as the first release stored it', async () => {
		const { db, page } = await setUp();
		const calls = [{ tool: 'find_order', args: { id: 7 }, status: 'ran', result: '{"paid":true}' }];
		const id = await open(
			db,
			newCase([creditVerdict()], {}, { calls, fields: { email: 'a_b@example.com' } }),
		);
		await addHistory(db, id, { kind: 'message', at: NOW + 1, text: 'Still there?' });
		const { words } = await page({ id });
		for (const part of [
			'Can I?',
			'Still there?',
			'Ran Find order (ID: 7) → Paid: Yes',
			'Email a_b@example.com',
			'900 is over 500.',
		])
			expect(words).toContain(part);
	});

	it('has new messages and claims in its frame, which needs a pass and no login', async () => {
		const { db, desk, page } = await setUp();
		const one = await uncovered(db, 'Entregam em Manaus?', 'c1');
		const frame = frameOf((await page(one)).body);
		await say(
			db,
			{ id: 'later', scope: 'shop', conversationId: 'c1' },
			[{ role: 'customer', text: 'Hello?' }],
			NOW + 5000,
		);
		await (await page(one, 1)).press({ do: 'claim' });
		const { body, headers } = await desk.serve(frame);
		expect(wordsOf(body)).toMatch(/Claimed · segunda.*Hello\?/);
		expect([body.includes('Manaus'), headers.Refresh]).toEqual([false, '3']);
		const other = await uncovered(db, 'Another?');
		expect((await desk.serve(frame.replace(one.id, other.id))).status).toBe(404);
		desk.clock.now += 25 * HOUR;
		expect((await desk.serve(frame)).status).toBe(404);
	});

	it('ends with the case, unless the person keeps the conversation', async () => {
		const { db, page } = await setUp();
		for (const keep of [false, true]) {
			const one = await uncovered(db, 'Entregam?');
			const tab = await page(one);
			await tab.press({
				choice: 'replied',
				to: 'customer',
				text: 'Sim.',
				...(keep && { keep: 'on' }),
			});
			const later = { id: 'later', scope: 'shop', conversationId: one.conversationId! };
			await say(db, later, [{ role: 'customer', text: 'My new address' }], NOW + HOUR);
			expect((await page(one)).words.includes('My new address')).toBe(keep);
		}
	});

	it('tells a call that waits, or may have run, from one that failed', async () => {
		const { db, page } = await setUp();
		const one = await uncovered(db, 'Posso?', 'c1');
		const calls = (['pending', 'denied', 'started', 'failed'] as const).map((status) =>
			turnOfCall({ tool: 'refund', args: {}, effect: 'write', status }),
		);
		await say(db, { id: one.requestId, scope: 'shop', conversationId: 'c1' }, calls);
		expect((await page(one)).words).toMatch(
			/Asked for approval: Refund Refused: Refund May have run: Refund Not done: Refund/,
		);
	});

	it('says what came of an approval', async () => {
		const { db, page } = await setUp();
		const one = await opened(db, credit('A-1', 900), {});
		await settle(db, one.id, {}, NOW);
		await recordResult(
			db,
			(await findCase(db, one.id))!,
			{ state: 'failed', node: 'Pay', error: 'Declined' },
			NOW,
		);
		expect((await page(one)).words).toContain(
			'It failed. Check whether it took effect. Pay: Declined',
		);
	});

	it('recalls that the same key was rejected, whatever the amount is now', async () => {
		const { db, page } = await setUp();
		const charge = (once: string) => ({ charge: { counters: [], once } });
		await settle(
			db,
			(await opened(db, credit('NF-7', 900, charge('NF-7')), {})).id,
			{ choice: 'rejected', reason: 'A scam' },
			NOW,
		);
		expect((await page(await opened(db, credit('NF-7', 950, charge('NF-7')), {}))).words).toMatch(
			/Earlier decisions.*Rejected by reviewer.*A scam/,
		);
		expect(
			(await page(await opened(db, credit('NF-8', 900, charge('NF-8')), {}))).words,
		).not.toContain('A scam');
		expect(
			(await page(await opened(db, credit('NF-7', 900, charge('NF-7')), { scope: 'other' }))).words,
		).not.toContain('A scam');
	});
});

describe('the box', () => {
	it('sends what is on the screen in place of the draft', async () => {
		const { db, page, decision } = await setUp();
		const press = async (fields: Record<string, string>) => {
			const one = await heldDraft(db);
			const tab = await page(one);
			await tab.press(fields);
			const first = tab.status;
			await tab.reload();
			const { choice, reply } = (await decision(one)) ?? {};
			return [first, tab.status, choice, reply];
		};
		const corrected = [200, 200, 'replied', 'O frete custa R$ 19.'];
		expect(
			await press({ choice: 'approved', to: 'customer', text: 'O frete custa R$ 19.' }),
		).toEqual(corrected);
		expect(await press({ choice: 'approved', reply: 'O frete custa R$ 19.' })).toEqual(corrected);
		expect(
			await press({ choice: 'approved', to: 'customer', text: 'O frete custa R$ 99.' }),
		).toEqual([200, 200, 'approved', undefined]);
		const refused = [422, 422, undefined, undefined];
		expect(await press({ choice: 'approved', to: 'customer', text: ' ' })).toEqual(refused);
		expect(await press({ choice: 'rejected', to: 'team', text: 'O frete custa R$ 99.' })).toEqual(
			refused,
		);
	});

	it('keeps its text through a claim, an update, a refusal and a lost race', async () => {
		const { db, page } = await setUp();
		const one = await opened(db, credit('A-1', 900), { conversationId: 'c1' });
		const [tab, rival] = [await page(one), await page(one, 1)];
		const typed = { to: 'agent', text: 'Offer a voucher', arg1: '4x0' };
		for (const button of [
			{ do: 'claim' },
			{ do: 'refresh' },
			{ choice: 'approved' },
			{ choice: 'rejected' },
		] as Record<string, string>[]) {
			await tab.press({ ...typed, ...button });
			expect(tab.body).toMatch(/value="4x0"[^]*value="agent"\s+checked[^]*>\nOffer a voucher</);
		}
		await rival.press({ choice: 'rejected', to: 'team', text: 'No' });
		await tab.press({ ...typed, arg1: '400', choice: 'approved' });
		expect([tab.status, tab.words]).toEqual([
			409,
			expect.stringMatching(/not used.*Rejected by segunda.*Offer a voucher/),
		]);
		const [, name] = /<textarea name="(\w+)" readonly/.exec(tab.body)!;
		await tab.press({ [name!]: typed.text, do: 'refresh' });
		expect(tab.words).toContain(typed.text);
	});

	it('keeps a reason from the customer and from the agent', async () => {
		const { db, page, decision } = await setUp();
		const one = await uncovered(db, 'Posso?', 'c1');
		const tab = await page(one);
		await tab.press({ do: 'write', to: 'team', text: 'A time waster' });
		expect(tab.status).toBe(422);
		await tab.press({ choice: 'rejected', to: 'team', text: 'A time waster' });
		expect(await decision(one)).toMatchObject({ reason: 'A time waster' });
		const told = [
			await messagesOf(db, one.id),
			await db.selectFrom('turns').selectAll().execute(),
			await db.selectFrom('conversations').selectAll().execute(),
		];
		expect(JSON.stringify(told)).not.toContain('waster');
	});
});

describe.each(STORE_KINDS)('a reload on %s', (kind) => {
	it('sends each of several messages once, and then gives the conversation back with a note', async () => {
		const { db, page, decision } = await setUp(kind);
		const one = await uncovered(db, 'Entregam?', 'c1');
		const tab = await page(one);
		for (const text of ['Um momento.', 'Um momento.', 'Entregamos.']) {
			await tab.press({ do: 'write', to: 'customer', text });
			await Promise.all([tab.reload(), tab.reload()]);
		}
		expect((await messagesOf(db, one.id)).map(({ text }) => text)).toEqual([
			'Um momento.',
			'Um momento.',
			'Entregamos.',
		]);
		expect(await decision(one)).toBeUndefined();
		await tab.press({ choice: 'replied', to: 'agent', text: 'Ofereça frete grátis', needed: 'no' });
		expect(await decision(one)).toMatchObject({ choice: 'replied', needed: false });
		expect(await db.selectFrom('conversations').select('note').execute()).toEqual([
			{ note: 'Ofereça frete grátis' },
		]);
		expect(await messagesOf(db, one.id)).toHaveLength(3);
	});

	it('shows the decision, with the amount that was approved', async () => {
		const { db, desk, page } = await setUp(kind);
		const tab = await page(await opened(db, credit('A-1', 2500), {}), 0, 'pt');
		await tab.press({ choice: 'approved', arg1: '1.200,00' });
		await tab.reload();
		expect([tab.status, tab.words]).toEqual([
			200,
			expect.stringMatching(/Autorizar: Store credit, R\$ 1\.200,00.*Sua decisão foi salva/),
		]);
		expect((await desk.tab('show=settled', 0, 'pt')).words).toMatch(
			/R\$ 1\.200,00 Aprovado por primeira/,
		);
	});

	it('takes neither a later claim nor a later hold away', async () => {
		const { db, desk, page } = await setUp(kind);
		const one = await uncovered(db, 'Entregam?', 'c1');
		const first = await page(one);
		await first.press({ do: 'claim' });
		await first.press({ do: 'unclaim' });
		await (await page(one, 1)).press({ do: 'claim' });
		await first.reload();
		expect(first.words).toContain('Claimed by segunda');
		expect((await desk.tab(await linkQuery(db, one.id), 'link')).words).toContain(
			'Claimed by segunda',
		);
		await first.press({ do: 'claim' });
		expect(first.words).toContain('Claimed by primeira');

		const key = { scope: 'shop', conversationId: 'c1' };
		const held = await desk.tab('view=conversation&scope=shop&conversationId=c1');
		await held.press({ do: 'release', text: 'Sorted' });
		expect(await holdsOn(db, key, NOW)).toEqual([]);
		await takeOver(db, { ...key, by: 'segunda' }, NOW);
		await held.reload();
		expect(await holdsOn(db, key, NOW)).toMatchObject([{ by: 'segunda' }]);
	});
});

describe('edits', () => {
	it('are checked, and a raise runs only once that very amount is confirmed', async () => {
		const { db, page, decision } = await setUp();
		const one = await opened(db, credit('A-1', 900), {});
		const tab = await page(one);
		for (const edit of [
			{ arg1: '0' },
			{ arg1: '350,5555' },
			{ arg0: '' },
			{ arg1: '1000' },
		] as Record<string, string>[]) {
			await tab.press({ choice: 'approved', ...edit });
			expect([edit, tab.status]).toEqual([edit, 422]);
		}
		await tab.press({ confirmed: 'yes', arg1: '4000' });
		expect([tab.status, tab.words]).toEqual([422, expect.stringContaining('Approve anyway')]);
		await tab.press({ confirmed: 'yes', arg1: '4000' });
		expect(await decision(one)).toMatchObject({ args: { order: 'A-1', amount: 4000 } });
	});

	it('repair an extraction, against its contract and beside its document', async () => {
		const { db, desk, page, decision } = await setUp();
		const one = await brokenInvoice(db);
		const tab = await page(one, 0, 'pt');
		expect(tab.body.match(/Gráfica Exemplo/g)).toHaveLength(1);
		const sheet = await desk.serve(
			/<img[^>]* src="\?([^"]*)"/.exec(tab.body)![1]!.replaceAll('&amp;', '&'),
		);
		expect([sheet.headers['Content-Type'], sheet.bytes?.toString('latin1', 1, 4)]).toEqual([
			'image/png',
			'PNG',
		]);
		await tab.press({ choice: 'approved', arg2: '1.200,00' });
		expect([tab.status, tab.words]).toEqual([
			422,
			expect.stringContaining('"Vencimento" está faltando.'),
		]);
		await tab.press({ choice: 'approved', arg2: '1.200,00', arg3: '2027-02-10' });
		expect((await decision(one))?.repaired).toEqual({
			fornecedor: 'Gráfica Exemplo',
			numero: 'NF-1042',
			valor_total: 1200,
			vencimento: '2027-02-10',
		});
	});
});
