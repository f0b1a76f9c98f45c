import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { newId } from '../../lib/core/values/new-id';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { ActionJudge } from '../../lib/records/actions/guard';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { applyEdits, shownArguments } from '../../lib/records/cases/ending/edits';
import { openCases } from '../../lib/records/cases/handoff/open';
import { creditVerdict, newCase, NOW } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const policy = parsePolicy({
	actions: [
		{
			name: 'book',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.total', limit: 1000, currency: 'BRL' },
			budgets: [{ per: 'args.order', sum: 1000 }],
		},
		{ name: 'pay', effect: 'write' },
	],
	rules: [
		{
			name: 'large',
			action: 'book',
			then: 'ask',
			when: [{ field: 'args.total', is: 'greaterThan', value: 5000 }],
		},
	],
});
const INVOICE = { supplier: 'ACME', number: '17', order: 'A1', lines: 1, total: 8900 };
const KEY = '={{ $json.supplier }}-{{ $json["number"] }}/1';

describe.each(STORE_KINDS)('an edit on %s', (kind) => {
	async function office(keyExpression = KEY) {
		const db = await freshStore(kind);
		const { scope } = newCase([creditVerdict()]);
		const judge = (changes = {}, call = {}) => {
			const args = { ...INVOICE, ...changes };
			return new ActionJudge({ store: async () => db, keyExpression }).judge(policy, {
				action: 'book',
				args,
				facts: {},
				earlier: [],
				now: NOW,
				request: { id: newId(), scope, language: 'en' },
				idempotencyKey: `${args.supplier}-${args.number}/1`,
				...call,
			});
		};
		const caseOf = ({ details }) =>
			newCase([{ ...creditVerdict(), details }], { conversationId: undefined });
		async function ask(ruling?) {
			const one = caseOf(ruling ?? (await judge()));
			await openCases(db, { id: newId() }, [one], NOW);
			const approve = (edits, confirmed = false) => {
				const args = { ...one.matter.proposal!.args, ...edits };
				return decideCase(
					db,
					one.id,
					{ choice: 'approved', by: 'Reviewer', via: 'link', args, confirmed },
					NOW,
				);
			};
			return { approve, run: () => spendGrantOfCase(db, one.id, NOW) };
		}
		return { db, judge, ask, caseOf };
	}
	const refusal = (words, confirmable?) => ({
		kind: 'refused',
		problem: expect.stringContaining(words),
		confirmable,
	});

	it('is refused for a slip, confirmed or not', async () => {
		const { approve } = await (await office()).ask();
		expect(await approve({ total: 0 }, true)).toMatchObject(refusal('above zero'));
		expect(await approve({ total: '350,5555' }, true)).toMatchObject(refusal('2 decimal places'));
		for (const order of ['', '  ', null, undefined, 'null'])
			expect(await approve({ order }, true)).toMatchObject(refusal('order cannot be left empty'));
	});

	it('is confirmed when it raises the amount, still breaks a rule or changes the currency', async () => {
		const { approve, run } = await (await office()).ask();
		expect(await approve({ total: 89000 })).toMatchObject(
			refusal('raises total from 8,900 to 89,000', true),
		);
		expect(await approve({ total: 6000 })).toMatchObject(refusal('The rule "large"', true));
		expect(await approve({ total: 'US$ 900' })).toMatchObject(refusal('limit is in BRL', true));
		expect(await run()).toBe(false);
		expect(await approve({ total: 89000 }, true)).toMatchObject({
			case: { decision: { args: { total: 89000 } } },
		});
		expect(await run()).toBe(true);
	});

	it.each([{}, { total: 2000 }])('needs no confirmation for %j', async (edits) => {
		expect((await (await (await office()).ask()).approve(edits)).kind).toBe('decided');
	});

	it('drops no foreign currency from a number typed on a page', async () => {
		const { judge, caseOf } = await office();
		const one = caseOf(await judge());
		const typing = (text) =>
			applyEdits(one, (at) =>
				shownArguments(one.matter)[at]?.path[0] === 'total' ? text : undefined,
			);
		expect(typing('R$ 890,00')).toMatchObject({ args: { total: 890 } });
		expect(typing('US$ 890')).toHaveProperty('problem');
	});

	it('is checked where the policy names no amount', async () => {
		const { judge, ask } = await office();
		const { approve } = await ask(await judge({}, { action: 'pay' }));
		expect(await approve({ total: 0 })).toMatchObject(refusal('above zero'));
		expect(await approve({ total: 89000 })).toMatchObject(refusal('raises total', true));
	});

	it('gives a corrected number its key, and charges the order that it names', async () => {
		const { judge, ask } = await office();
		const { approve, run } = await ask();
		await approve({ number: '71', order: 'B2', lines: 2, total: 890 });
		expect(await run()).toBe(true);
		expect((await judge({ number: '71', total: 5 })).signal).toBe('duplicate');
		expect((await judge({ number: '17', total: 999 })).signal).toBe('within_limit');
		expect((await judge({ number: '18', order: 'B2', total: 111 })).details.budget?.used).toEqual({
			count: 1,
			sum: 890,
		});
	});

	it('is refused when the corrected invoice was booked already', async () => {
		const { judge, ask } = await office();
		await judge({ number: '71', total: 5 });
		expect(await (await ask()).approve({ number: '71' }, true)).toMatchObject(
			refusal('already run'),
		);
	});

	it('is refused where the new key cannot be told', async () => {
		const { judge, ask } = await office('={{ $json.number.hash() }}');
		const { approve } = await ask(await judge({}, { idempotencyKey: 'abcdef' }));
		expect(await approve({ number: '71' }, true)).toMatchObject(refusal('computed from number'));
		expect((await approve({ total: 890 })).kind).toBe('decided');
	});

	it('renews the key of a case that the first release opened', async () => {
		const { judge, ask } = await office();
		const ruling = await judge({}, { idempotencyKey: '17' });
		delete ruling.details.proposal!.keyRecipe;
		const { approve, run } = await ask(ruling);
		await approve({ number: '71', total: 890 });
		await run();
		expect((await judge({ total: 5 }, { idempotencyKey: '71' })).signal).toBe('duplicate');
	});

	it('is decided in five statements', async () => {
		const { db, judge, caseOf } = await office();
		const one = caseOf(await judge());
		await openCases(db, { id: newId() }, [one], NOW);
		const sent = new Set();
		const counted = db.withPlugin({
			transformQuery: ({ node }) => node,
			transformResult: async ({ queryId, result }) => (sent.add(queryId), result),
		});
		const answer = { choice: 'approved', by: 'Reviewer', via: 'link' } as const;
		expect((await decideCase(counted, one.id, answer, NOW)).kind).toBe('decided');
		expect(sent.size).toBe(5);
	});

	it('gives two strangers with the same arguments a case each', async () => {
		const { judge, caseOf } = await office();
		const keyOfStranger = async () =>
			caseOf(await judge({}, { idempotencyKey: undefined })).repeatKey;
		expect(await keyOfStranger()).not.toBe(await keyOfStranger());
	});
});
