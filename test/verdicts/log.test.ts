import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { MASK } from '../../lib/core/privacy/mask';
import { causeOf } from '../../lib/records/cases/account/cause';
import {
	findStamp,
	type LogEntry,
	logVerdicts,
	ROWS_PER_INSERT,
} from '../../lib/records/verdicts/log';
import { creditVerdict, verdict } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

function entry(n: number): LogEntry {
	const optional = n % 2 ? { segment: `segment ${n}`, question: `question ${n}` } : {};
	return {
		verdict: verdict({ reason: `reason secret-${n}`, details: { n } }),
		request: { id: `request ${n}`, scope: 'shop', language: 'en', ...optional },
		at: n,
		context: n % 3 ? {} : { login: { password: `secret-${n}` } },
	};
}

test.each(STORE_KINDS)('a statement that is used again logs new values, on %s', async (kind) => {
	const db = await freshStore(kind);
	const entries: LogEntry[] = [];
	for (const size of [1, 1, 2 * ROWS_PER_INSERT + 1, 7]) {
		const batch = Array.from({ length: size }, (_, index) => entry(entries.length + index));
		await logVerdicts(db, batch);
		entries.push(...batch);
	}
	expect(await db.selectFrom('verdicts').selectAll().orderBy('seq').execute()).toMatchObject(
		entries.map(({ verdict: { id }, request }, n) => ({
			id,
			at: n,
			requestId: request.id,
			segment: request.segment ?? null,
			question: request.question ?? null,
			reason: `reason ${n % 3 ? `secret-${n}` : MASK}`,
			details: `{"n":${n}}`,
		})),
	);
});

test.each(STORE_KINDS)('a huge conversation ID loses no verdict, on %s', async (kind) => {
	const db = await freshStore(kind);
	const entries = [entry(0), entry(1)];
	entries[0]!.request.conversationId = randomBytes(5000).toString('hex');
	await logVerdicts(db, entries);
	expect(await db.selectFrom('verdicts').select('id').execute()).toHaveLength(2);
});

test.each([
	[{ order: 'A-1', amount: 900 }, undefined],
	[{ order: 'A-1', amount: 900, token: 'abcd' }, 'unchecked'],
])('a logged proposal of %j is barred: %s', async (args, barred) => {
	const db = await freshStore('sqlite');
	const [stop, later] = [creditVerdict(args), verdict({ stopped: false })];
	await logVerdicts(
		db,
		[stop, later].map((one) => ({ ...entry(1), verdict: one, executionId: '7' })),
	);
	for (const { id } of [stop, later]) {
		const stamp = (await findStamp(db, id, '7'))!;
		const cause = causeOf([...stamp.earlier, stamp]);
		expect([cause.barred, cause.proposal?.args]).toEqual([barred, barred ? undefined : args]);
	}
});
