// The limits that cross subjects. Each subject's own tests have the rest.
import { randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { checkContract } from '../../lib/checks/answers/schema/contract';
import { matchChoice } from '../../lib/checks/choices/match';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { decideAction } from '../../lib/checks/policy/decide';
import { MAX_POLICY_LENGTH } from '../../lib/checks/policy/operators/limits';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { SettingsError } from '../../lib/core/errors';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { findCase } from '../../lib/records/cases/find';
import { MAX_ANSWER_LENGTH, MAX_FIELD_LENGTH, MAX_NESTING } from '../../lib/records/cases/limits';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { CREDIT_POLICY, creditVerdict, newCase, NOW, open, send, verdict } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const nested = (levels: number, start = '{"a":', end = '}') =>
	JSON.parse(`${start.repeat(levels)}1${end.repeat(levels)}`);
const OVERSIZED = {
	'objects 100,000 deep': nested(100_000),
	'lists 100,000 deep': nested(100_000, '[', ']'),
	'a text of 5 million characters': '1 a, '.repeat(1_000_000),
};
const approval = { choice: 'approved', by: 'Reviewer', via: 'inbox' } as const;

describe.each(Object.keys(OVERSIZED))('%s', (name) => {
	const value = OVERSIZED[name];

	it('passes no guard', async () => {
		const credit = (amount: unknown, paid: unknown) =>
			decideAction(CREDIT_POLICY, { action: 'store_credit', args: { amount }, facts: { paid } });
		const verdicts = [
			credit(value, 9),
			credit(1, value),
			matchChoice(value, [{ value: 'a' }]),
			await assessCoverage({ question: 'What is a?', passages: [value] }),
			await checkContract(value, {}),
		];
		expect(verdicts.map(({ outcome }) => outcome)).toEqual([
			'ask',
			'ask',
			'invalid',
			'none',
			'fail',
		]);
	});

	it('is logged, and reaches a person in a case of bounded size', async () => {
		const db = await freshStore('sqlite');
		const request = { id: 'r', scope: 'shop', language: 'en' } as const;
		await logVerdicts(db, [{ verdict: verdict({ details: { value } }), request, at: NOW }]);
		const one = newCase([verdict()], { conversationId: undefined }, { fields: { value } });
		const { brief } = (await findCase(db, await open(db, one)))!;
		expect(JSON.stringify(brief).length).toBeLessThan(MAX_FIELD_LENGTH);
	});
});

it('tells a person of an action with too deep arguments, and lets nobody approve it', async () => {
	const db = await freshStore('sqlite');
	const results = [];
	for (const levels of [MAX_NESTING, MAX_NESTING + 1, 100_000]) {
		const id = await open(db, newCase([creditVerdict({ amount: 900, note: nested(levels - 1) })]));
		results.push((await decideCase(db, id, approval, NOW)).kind);
	}
	expect(results).toEqual(['decided', 'refused', 'refused']);
});

it('refuses an overlong policy, and an overlong reply without closing its case', async () => {
	expect(() => parsePolicy('{"actions": []}'.padEnd(MAX_POLICY_LENGTH + 1))).toThrow(SettingsError);
	const db = await freshStore('sqlite');
	const id = await open(db, newCase());
	const reply = async (length: number) =>
		(await decideCase(db, id, { ...approval, choice: 'replied', reply: 'a'.repeat(length) }, NOW))
			.kind;
	expect([await reply(MAX_ANSWER_LENGTH + 1), await reply(MAX_ANSWER_LENGTH)]).toEqual([
		'refused',
		'decided',
	]);
});

it.each(STORE_KINDS)(
	'stores cases with overlong keys on %s, and keeps them apart',
	async (kind) => {
		const db = await freshStore(kind);
		// Three bytes a character, and nothing that PostgreSQL could compress.
		const long = String.fromCharCode(
			...new Uint16Array(randomBytes(8000).buffer).map((n) => 0x4e00 + (n % 20_000)),
		);
		const cases = ['1', '2'].map((end) =>
			newCase([verdict()], { scope: long, segment: long, conversationId: long + end }),
		);
		const { opened, storeFailure } = await send(db, cases);
		expect(storeFailure).toBeUndefined();
		expect(
			await db.selectFrom('conversationHolds').select('conversationId').distinct().execute(),
		).toHaveLength(2);
		expect((await decideCase(db, opened[0]!.caseId, approval, NOW)).kind).toBe('decided');
	},
);
