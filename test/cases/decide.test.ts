import { describe, expect, it } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { storePolicy } from '../../lib/records/actions/stored-policies';
import { type Answer, decideCase } from '../../lib/records/cases/ending/decide';
import { findCase } from '../../lib/records/cases/find';
import { holdsOn } from '../../lib/records/conversations/ownership';
import { CREDIT_POLICY, creditVerdict, HOUR, newCase, NOW, open, verdict } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const approve: Answer = { choice: 'approved', by: 'Reviewer', via: 'link' };
const failedAnswer = () => newCase([verdict({ guard: 'answerCheck' })], {}, { draft: 'Ten days.' });

describe.each(STORE_KINDS)('deciding on %s', (kind) => {
	it('makes one decision and one grant of ten simultaneous answers', async () => {
		const db = await freshStore(kind);
		const id = await open(db, newCase([creditVerdict()]));
		const results = await Promise.all(
			Array.from({ length: 10 }, (_, n) =>
				decideCase(db, id, { ...approve, by: `Reviewer ${n}` }, NOW),
			),
		);
		expect(results.filter(({ kind }) => kind === 'decided')).toHaveLength(1);
		expect(
			new Set(results.map((result) => 'case' in result && result.case.decision?.by)).size,
		).toBe(1);
		expect([await spendGrantOfCase(db, id, NOW), await spendGrantOfCase(db, id, NOW)]).toEqual([
			true,
			false,
		]);
	});

	it("passes a kept conversation from the case to the person, with the agent's note", async () => {
		const db = await freshStore(kind);
		const id = await open(db, newCase());
		const answer = {
			choice: 'replied',
			reply: 'Yes.',
			note: 'A regular.',
			keepsConversation: true,
		} as const;
		await decideCase(db, id, { ...approve, ...answer }, NOW);
		const holds = await holdsOn(db, { scope: 'shop', conversationId: 'c1' }, NOW);
		expect(holds).toMatchObject([{ by: 'Reviewer', caseId: undefined }]);
		expect(await db.selectFrom('conversations').select('note').execute()).toEqual([
			{ note: 'A regular.' },
		]);
	});

	it('keeps reason, name, time and the edited arguments', async () => {
		const db = await freshStore(kind);
		const id = await open(db, newCase([creditVerdict()]));
		await decideCase(
			db,
			id,
			{ ...approve, reason: 'Half', args: { order: 'A-1', amount: '450,50' } },
			NOW + 5,
		);
		expect((await findCase(db, id))?.decision).toEqual({
			choice: 'approved',
			by: 'Reviewer',
			via: 'link',
			at: NOW + 5,
			reason: 'Half',
			comparison: 'different',
			edited: true,
			args: { order: 'A-1', amount: 450.5 },
		});
	});

	it.each([
		[
			'an edit that a deny rule forbids',
			() => newCase([creditVerdict()]),
			{ args: { amount: 5000 } },
			/more than was paid/,
		],
		['a negative amount', () => newCase([creditVerdict()]), { args: { amount: -1 } }, /-1/],
		['a denied action', () => newCase([creditVerdict(undefined, 'deny')]), {}, /forbids/],
		[
			'a denied action edited into range',
			() => newCase([creditVerdict(undefined, 'deny')]),
			{ args: { amount: 1 } },
			/forbids/,
		],
		[
			'what an action guard failed on',
			() => newCase([verdict({ guard: 'actionGuard', signal: 'store_down' })]),
			{},
			/not checked/,
		],
		['an approval with no name', () => newCase(), { by: ' ' }, /name/],
		['a rejection with no reason', () => newCase(), { choice: 'rejected' }, /reason/],
		['an empty reply', () => newCase(), { choice: 'replied', reply: '\n' }, /reply/],
	])('refuses %s', async (_name, make, change, problem) => {
		const db = await freshStore(kind);
		const id = await open(db, make());
		const result = await decideCase(db, id, { ...approve, ...change } as Answer, NOW);
		expect(result).toMatchObject({ kind: 'refused', problem: expect.stringMatching(problem) });
		expect((await findCase(db, id))?.status).toBe('open');
		expect(await spendGrantOfCase(db, id, NOW)).toBe(false);
	});

	it('refuses an edit that raises both sides of a deny rule', async () => {
		const db = await freshStore(kind);
		const policy = parsePolicy(
			JSON.parse(JSON.stringify(CREDIT_POLICY.json).replace('facts.paid', 'args.paid')),
		);
		await storePolicy(db, policy, NOW);
		const stop = creditVerdict({ amount: 600, paid: 700 });
		Object.assign(stop.details.proposal as object, { policyVersion: policy.version });
		const id = await open(db, newCase([stop]));
		const decide = async (args: Answer['args']) =>
			(await decideCase(db, id, { ...approve, args, confirmed: true }, NOW)).kind;
		expect([
			await decide({ amount: 5000, paid: 9000 }),
			await decide({ amount: 650, paid: 700 }),
		]).toEqual(['refused', 'decided']);
	});

	it('takes no answer at or after the deadline', async () => {
		const db = await freshStore(kind);
		const id = await open(db, newCase([creditVerdict()]));
		expect(await decideCase(db, id, approve, NOW + HOUR)).toMatchObject({
			kind: 'too_late',
			case: { status: 'expired' },
		});
	});

	it.each([
		['same', () => newCase([creditVerdict()]), {}],
		['different', () => newCase([creditVerdict()]), { choice: 'rejected', reason: 'No' }],
		['same', failedAnswer, { choice: 'replied', reply: 'ten days.' }],
		['different', failedAnswer, { choice: 'replied', reply: 'Five days.' }],
		['nothing_to_compare', () => newCase(), { choice: 'replied', reply: 'Yes.' }],
		[
			'nothing_to_compare',
			() => newCase([creditVerdict(undefined, 'deny')]),
			{ choice: 'rejected', reason: 'No' },
		],
	])('compares the person with the agent: %s', async (comparison, make, change) => {
		const db = await freshStore(kind);
		const result = await decideCase(
			db,
			await open(db, make()),
			{ ...approve, ...change } as Answer,
			NOW,
		);
		expect(result).toMatchObject({ kind: 'decided', case: { decision: { comparison } } });
	});
});
