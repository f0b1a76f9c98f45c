import { expect, it } from 'vitest';
import { visitHandoff } from '../../lib/desk/pages/handoff/handoff-page';
import { findCase } from '../../lib/records/cases/find';
import { addHistory } from '../../lib/records/cases/history';
import { creditVerdict, newCase, NOW, open, verdict } from '../support/cases';
import { freshStore } from '../support/store';

async function setUp(one = newCase([creditVerdict()])) {
	const db = await freshStore('sqlite');
	const { id, handoffId } = (await findCase(db, await open(db, one)))!;
	const visit = async (fields?: Record<string, string>) => {
		const form = fields && new URLSearchParams({ case: id, name: 'Reviewer', ...fields });
		return (await visitHandoff(db, { handoffId, form, language: 'en' }, NOW)).page;
	};
	return { db, id, visit };
}

it('decides no case of another handoff', async () => {
	const { db, visit } = await setUp();
	const other = await open(db, newCase());
	expect((await visit({ case: other, choice: 'approved' })).status).toBe(404);
	expect((await findCase(db, other))?.status).toBe('open');
});

it("masks the action's secrets in later messages and in the reason", async () => {
	const stop = creditVerdict({ amount: 900, cpf: '123.456' });
	const { db, id, visit } = await setUp(newCase([stop], { maskedFields: ['cpf'] }));
	await addHistory(db, id, { kind: 'message', at: NOW, text: 'Mine is 123.456' });
	const { body } = await visit({ choice: 'rejected', reason: 'Not 123.456' });
	expect(body).toContain('Mine is ••••');
	expect(body).not.toContain('123.456');
});

it('gives back what was typed when it refuses an answer', async () => {
	const { visit } = await setUp();
	const { status, body } = await visit({
		choice: 'approved',
		arg1: '5000',
		reason: 'Loyal customer',
	});
	expect(status).toBe(422);
	expect(body).toMatch(/more than was paid[^]*value="5000"[^]*Loyal customer[^]*value="Reviewer"/);
});

it('shows the loser who won', async () => {
	const { visit } = await setUp();
	await visit({ choice: 'rejected', reason: 'No', name: 'First' });
	const { status, body } = await visit({ choice: 'approved' });
	expect([status, body.includes('Rejected by First')]).toEqual([409, true]);
});

it('offers no approval of a denied action', async () => {
	const { visit } = await setUp(newCase([creditVerdict(undefined, 'deny')]));
	expect((await visit()).body).not.toContain('value="approved"');
});

it('escapes a hostile argument’s name and value', async () => {
	const attack = '"></textarea><script>alert(1)</script>';
	const { visit } = await setUp(
		newCase([creditVerdict({ [attack]: attack, long: `${attack}\n` })], { question: attack }),
	);
	expect((await visit()).body).not.toContain('<script');
});

it('masks what the item’s other fields said was secret', async () => {
	const known = { fields: { cpf: '123.456.789-09' }, draft: 'Yours is 123.456.789-09' };
	for (const stop of [
		creditVerdict({ amount: 900, memo: 'for 123.456.789-09' }),
		verdict({ guard: 'answerCheck' }),
	]) {
		const { visit } = await setUp(newCase([stop], { maskedFields: ['cpf'] }, known));
		for (const { body } of [await visit(), await visit({ choice: 'approved' })])
			expect([body.includes('••••'), body.includes('123.456')]).toEqual([true, false]);
	}
});
