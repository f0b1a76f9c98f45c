import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { casesAsCsv } from '../../lib/desk/review/csv';
import { EXPORT_COLUMNS, exportCases } from '../../lib/desk/review/export';
import { readExportedCases } from '../../lib/offline/replay/exported-cases';
import { expireCases } from '../../lib/records/cases/ending/expire';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { creditVerdict, HOUR, newCase, NOW, open, verdict } from '../support/cases';
import { credit, handOver, settle } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('the export on %s', (kind) => {
	it('gives settled cases as flat, masked rows, the latest first', async () => {
		const db = await freshStore(kind);
		const maskedFields = ['cpf', 'paid'];
		const args = { amount: 900, cpf: '123.456.789-00', apiKey: 'sk-secret' };
		const edited = await handOver(db, creditVerdict(args), {
			maskedFields,
			segment: 'vip',
			question: 'Refund?',
		});
		await settle(
			db,
			edited,
			{ args: { ...args, amount: 400 }, reason: 'Checked 123.456.789-00' },
			NOW + 1,
		);
		const denied = await handOver(db, creditVerdict({ amount: 5000 }, 'deny'));
		await settle(db, denied, { choice: 'replied', reply: 'We cannot.' }, NOW + 2);
		const item = { draft: 'Your CPF is 987.654.321-00.', fields: { cpf: '987.654.321-00' } };
		const drafted = await open(
			db,
			newCase([verdict({ guard: 'answerCheck' })], { maskedFields }, item),
		);
		await settle(db, drafted, {}, NOW + 3);
		await handOver(db, credit(600));
		await expireCases(db, NOW + HOUR);

		const rows = await exportCases(db);
		expect(rows).toMatchObject([
			{ decision: 'expired', decidedBy: null, expectedAnswer: null, result: 'not_run' },
			{
				caseId: drafted,
				action: null,
				draft: 'Your CPF is ••••.',
				expectedAnswer: 'Your CPF is ••••.',
			},
			{
				caseId: denied,
				guardOutcome: 'deny',
				expectedAnswer: 'We cannot.',
				facts: '{"paid":1000}',
			},
			{
				caseId: edited,
				action: 'store_credit',
				args: '{"amount":900,"cpf":"••••","apiKey":"••••"}',
				approvedArgs: '{"amount":400,"cpf":"••••","apiKey":"••••"}',
				facts: '{"paid":"••••"}',
				segment: 'vip',
				question: 'Refund?',
				openedAt: '2027-01-15T12:00:00.000Z',
				guardOutcome: 'ask',
				decision: 'approved',
				comparison: 'different',
				reason: 'Checked ••••',
			},
		]);
		expect(await exportCases(db, { since: NOW + 2, limit: 1 })).toEqual([rows[0]]);
		const { cases } = await readExportedCases(Buffer.from(casesAsCsv(rows)));
		expect(cases).toEqual((await readExportedCases(rows)).cases);
		expect(cases.map(({ args }) => args.amount)).toEqual([600, 5000, 900]);
		expect(await exportCases(db, { segment: 'vip' })).toEqual([rows[3]]);
	});

	it("hides a value that only another of the item's fields marks as masked", async () => {
		const db = await freshStore(kind);
		const fields = { cpf: '987.654.321-00' };
		const stop = creditVerdict({ amount: 900, memo: `For ${fields.cpf}` });
		Object.assign(stop.details.proposal as object, { facts: { paid: 1000, said: fields.cpf } });
		const request = { id: 'r', scope: 'shop', language: 'en' as const, maskedFields: ['cpf'] };
		await logVerdicts(db, [{ verdict: stop, request, at: NOW, context: fields }]);
		await settle(db, await open(db, newCase([stop], request, { fields })), {}, NOW);
		expect(await exportCases(db)).toMatchObject([
			{
				args: '{"amount":900,"memo":"For ••••"}',
				approvedArgs: '{"amount":900,"memo":"For ••••"}',
				facts: '{"paid":1000,"said":"••••"}',
			},
		]);
	});

	it('keeps the approved draft when the workflow rewrote what the agent did', async () => {
		const db = await freshStore(kind);
		const item = { draft: 'It ships on Monday.', overrides: { did: 'Looked it up' } };
		await settle(
			db,
			await open(db, newCase([verdict({ guard: 'answerCheck' })], {}, item)),
			{},
			NOW,
		);
		expect(await exportCases(db)).toMatchObject([
			{ draft: item.draft, expectedAnswer: item.draft },
		]);
	});
});

const rowWith = (text: string) =>
	Object.fromEntries(
		EXPORT_COLUMNS.map((name) => [
			name,
			/args|facts/i.test(name) ? JSON.stringify({ text }) : text,
		]),
	) as any;

it('lets no CSV cell begin a formula, whichever separator reads it, and keeps JSON exact', async () => {
	const piece = fc.constantFrom(...'=+-@;,"\t\r\n aé＝', 'SUM(1)');
	await fc.assert(
		fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
			const text = pieces.join('');
			const csv = casesAsCsv([rowWith(text)]);
			const [row] = parse(csv, { bom: true, columns: true }) as any[];
			for (const cell of [...Object.values<string>(row), ...csv.split(/[;\t\r\n]/)]) {
				expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
			}
			expect(JSON.parse(row.args)).toEqual({ text });
			expect(row.question.replaceAll("'", '')).toBe(text);
		}),
		{ seed: 6, numRuns: 500 },
	);
});
