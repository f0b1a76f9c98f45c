import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newId } from '../../lib/core/values/new-id';
import { linkError, reportError } from '../../lib/desk/metrics/errors';
import { readMetrics } from '../../lib/desk/metrics/flat';
import { verdictFolder } from '../../lib/desk/metrics/fold-verdicts';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { foldBatch } from '../../lib/desk/metrics/watermark';
import { eraseConversationData } from '../../lib/desk/review/erase';
import { ROWS_PER_STEP } from '../../lib/desk/review/limits';
import { pruneStore } from '../../lib/desk/review/retention';
import { claimKey } from '../../lib/records/actions/idempotency';
import { findCase } from '../../lib/records/cases/find';
import { openCases } from '../../lib/records/cases/handoff/open';
import { raiseEvent } from '../../lib/records/events/event';
import { listen } from '../../lib/records/events/listeners';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { HOUR, newCase, NOW } from '../support/cases';
import { coverage, credit, DAY, handOver, log, logEach, settle, times } from '../support/history';
import { freshLocation, freshStore, STORE_KINDS } from '../support/store';

/** The tables in which any of these texts occurs. */
async function tablesWith(db: Store, ...texts: string[]) {
	const found = [];
	for (const { name } of await db.introspection.getTables()) {
		const rows = JSON.stringify(
			await db
				.selectFrom(name as 'cases')
				.selectAll()
				.execute(),
		);
		if (texts.some((text) => rows.includes(text))) found.push(name);
	}
	return found.sort();
}

async function logCall(db: Store, requestId: string, args: string, at = NOW) {
	const call = { id: newId(), at, scope: 'shop', tool: 'lookup', status: 'ran' } as const;
	await db
		.insertInto('toolCalls')
		.values({ ...call, requestId, args })
		.execute();
}

/** A conversation whose name is in all that it leaves behind. Gives that name and its records' IDs. */
async function converse(db: Store, word: string, scope = 'shop') {
	const own = { conversationId: word, question: `Where is ${word}?`, scope };
	const [early, wrong, sampled] = [coverage(0.1, word), coverage(0.9), coverage(0.9)];
	const { id } = await log(db, [early], { question: word, scope });
	await log(db, [wrong, sampled], { ...own, id });
	await logCall(db, id, word);
	await reportError(db, { verdictId: wrong.id, by: 'reviewer', description: word }, NOW);
	const decided = await handOver(db, credit(600), own);
	await settle(db, decided, { reason: word }, NOW);
	const open = await handOver(db, coverage(0.1), own);
	const attempt = { scope, conversationId: word, intent: 'x', count: 1, expiresAt: NOW + HOUR };
	await db.insertInto('attempts').values(attempt).execute();
	return [word, sampled.id, decided, open, (await findCase(db, open))!.handoffId];
}

describe.each(STORE_KINDS)('erasing on %s', (kind) => {
	it('leaves no trace of one conversation, and all of another and of the counts', async () => {
		const location = await freshLocation(kind);
		const db = await openStore(location);
		onTestFinished(() => db.destroy());
		await changeReviewSettings(db, {}, { samplePercent: 100 });
		await listen(db, { id: 'a', types: ['case_opened'] }, NOW);
		const [erased, kept] = [await converse(db, 'zebrafish'), await converse(db, 'quokka')];
		const { openConfidentErrors, ...counts } = await readMetrics(db, { days: 1 }, NOW);
		const everywhere = await tablesWith(db, ...erased);
		expect(everywhere).toEqual(
			expect.arrayContaining(
				'attempts caseHistory cases confidentErrors conversationHolds events grants handoffs knowledgeGaps pendingEvents samples toolCalls verdicts'.split(
					' ',
				),
			),
		);

		expect(await eraseConversationData(db, { conversationId: 'zebrafish' }, NOW)).toEqual({
			verdicts: 5,
			cases: 2,
			toolCalls: 1,
		});
		expect(await tablesWith(db, ...erased)).toEqual([]);
		expect(await tablesWith(db, ...kept)).toEqual(everywhere);
		expect(await readMetrics(db, { days: 1 }, NOW)).toEqual({
			...counts,
			queueOpen: 1,
			openConfidentErrors: openConfidentErrors! - 1,
		});
		if (location.kind !== 'sqlite') return;
		const folder = path.dirname(location.file);
		const bytes = Buffer.concat(
			readdirSync(folder).map((file) => readFileSync(path.join(folder, file))),
		);
		expect([bytes.includes('zebrafish'), bytes.includes('quokka')]).toEqual([false, true]);
	});

	it('finds a conversation whose ID is too long for an index', async () => {
		const db = await freshStore(kind);
		const conversationId = 'zebrafish'.repeat(100);
		await handOver(db, credit(600), { conversationId });
		const held = await handOver(db, coverage(0.1), { conversationId });
		await settle(db, held, { choice: 'replied', reply: 'Yes, zebrafish' }, NOW);
		await eraseConversationData(db, { conversationId }, NOW);
		expect(await tablesWith(db, 'zebrafish')).toEqual([]);
	});

	it('keeps to the scope that is named', async () => {
		const db = await freshStore(kind);
		const [, ...inShop] = await converse(db, 'both');
		const [, ...inSales] = await converse(db, 'both', 'sales');
		await eraseConversationData(db, { conversationId: 'both', scope: 'sales' }, NOW);
		expect(await tablesWith(db, ...inSales)).toEqual([]);
		expect(await tablesWith(db, ...inShop)).toEqual(
			expect.arrayContaining(['cases', 'events', 'verdicts']),
		);
	});

	it('is not undone by a fold that had already read the conversation', async () => {
		const db = await freshStore(kind);
		await log(db, [coverage(0.1, 'zebrafish')], { conversationId: 'c' });
		const prepare: typeof verdictFolder.prepare = async (...inputs) => {
			const write = await verdictFolder.prepare(...inputs);
			await eraseConversationData(db, { conversationId: 'c' }, NOW);
			return write;
		};
		await foldBatch(db, { ...verdictFolder, prepare }, NOW);
		expect(await tablesWith(db, 'zebrafish')).toEqual([]);
	});
});

describe.each(STORE_KINDS)('retention on %s', (kind) => {
	const OLD = NOW - 40 * DAY;

	it('removes only expired counters while none is set', async () => {
		const db = await freshStore(kind);
		await log(db, [coverage(0.9)], { question: 'old' }, OLD);
		const attempt = { scope: 'shop', intent: 'x', count: 1 };
		await db
			.insertInto('attempts')
			.values([
				{ ...attempt, conversationId: 'lapsed', expiresAt: NOW },
				{ ...attempt, conversationId: 'live', expiresAt: NOW + 1 },
			])
			.execute();
		const budget = { count: 1, micros: 1, updatedAt: OLD };
		await db
			.insertInto('budgets')
			.values([
				{ ...budget, key: 'lapsed', period: '2026-12' },
				{ ...budget, key: 'live', period: '' },
			])
			.execute();
		await db.insertInto('toolCallCounts').values({ key: 'lapsed', since: OLD, count: 1 }).execute();
		await db.insertInto('idempotencyKeys').values({ key: 'live', actedAt: OLD }).execute();
		await pruneStore(db, NOW);
		expect(await tablesWith(db, 'lapsed')).toEqual([]);
		expect(await tablesWith(db, '"live"', '"old"')).toEqual([
			'attempts',
			'budgets',
			'idempotencyKeys',
			'verdicts',
		]);
	});

	it("takes a conversation's words out of verdicts after 90 days, but not out of a reported error", async () => {
		const db = await freshStore(kind);
		const held = {
			...coverage(0.1),
			details: { refersTo: 'a message', prompt: 'its words', support: 0.1 },
		};
		const wrong = coverage(0.9);
		await log(db, [coverage(0.9)], { question: 'from a clock that ran ahead' }, NOW);
		await logEach(
			db,
			times(ROWS_PER_STEP, () => coverage(0.9)),
			{ question: 'old' },
			NOW - 91 * DAY,
		);
		await log(db, [held], { question: 'old' }, NOW - 91 * DAY);
		await log(db, [wrong], { question: 'reported' }, NOW - 91 * DAY);
		await reportError(db, { verdictId: wrong.id, by: 'reviewer', description: 'Wrong' }, NOW);
		await log(db, [coverage(0.9)], { question: 'recent' }, NOW - 89 * DAY);
		const verdicts = () => db.selectFrom('verdicts').selectAll().orderBy('seq').execute();
		const questions = async () => (await verdicts()).flatMap(({ question }) => question ?? []);

		await pruneStore(db, NOW);
		expect(await questions()).toEqual(['from a clock that ran ahead', 'reported', 'recent']);
		expect(await verdicts()).toHaveLength(ROWS_PER_STEP + 4);
		expect((await verdicts()).find(({ id }) => id === held.id)!.details).toBe('{"support":0.1}');
		await pruneStore(db, NOW + 91 * DAY);
		expect(await questions()).toEqual(['reported']);
	});

	it('removes what is old, and nothing of an open case or an open error', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 30 });
		const open = await handOver(db, coverage(0.1), { question: 'waiting' }, OLD, 50 * DAY);
		await logCall(db, (await findCase(db, open))!.requestId, 'waiting', OLD);
		const [unlinked, linked] = [coverage(0.9), coverage(0.9)];
		await logEach(db, [unlinked, linked], {}, OLD);
		for (const { id } of [unlinked, linked])
			await reportError(db, { verdictId: id, by: 'reviewer', description: 'Wrong' }, OLD);
		await linkError(db, { verdictId: linked.id, by: 'reviewer', linkedTo: 'rule' }, OLD);
		await logEach(
			db,
			times(ROWS_PER_STEP + 10, () => coverage(0.1, 'stale')),
			{ question: 'stale' },
			OLD,
		);
		const decided = await handOver(db, credit(600), { question: 'stale' }, OLD);
		await settle(db, decided, {}, OLD + 1);
		await logCall(db, newId(), 'stale', OLD);
		await log(db, [coverage(0.9)], { question: 'recent' }, NOW - 29 * DAY);
		const ofOpenCase = await tablesWith(db, open, 'waiting');

		expect(await pruneStore(db, NOW)).toEqual({
			retentionDays: 30,
			cases: 1,
			verdicts: ROWS_PER_STEP + 12,
			toolCalls: 1,
		});
		expect(await tablesWith(db, 'stale', decided, linked.id)).toEqual([]);
		expect(await tablesWith(db, open, 'waiting')).toEqual(ofOpenCase);
		expect(await tablesWith(db, unlinked.id)).toEqual(['confidentErrors', 'verdicts']);
		expect(await tablesWith(db, 'recent')).toEqual(['verdicts']);
		expect((await readMetrics(db, { days: 90 }, NOW)).requests).toBe(ROWS_PER_STEP + 15);
	});

	it('keeps a decided case that a waiting execution has yet to read', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 1 });
		const cases = ['a', 'b'].map((conversationId) => newCase(undefined, { conversationId }));
		await openCases(db, { id: 'h', wait: { id: 'w', resumeUrl: 'http://127.0.0.1/' } }, cases, OLD);
		await settle(db, cases[0]!.id, { choice: 'replied', reply: 'Yes' }, OLD);
		expect((await pruneStore(db, NOW)).cases).toBe(0);
	});

	it('keeps a decided case until the deadline of an execution that did not wake', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 1 });
		const one = newCase();
		await openCases(db, { id: 'h', wait: { id: 'w', resumeUrl: 'http://127.0.0.1/' } }, [one], OLD);
		await settle(db, one.id, { choice: 'replied', reply: 'Yes' }, OLD);
		expect((await pruneStore(db, one.deadline)).cases).toBe(0);
		expect((await pruneStore(db, one.deadline + DAY + 1)).cases).toBe(1);
	});

	it('keeps a case for a trigger that is away, but not for one that is gone', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 1 });
		await listen(db, { id: 'a', types: ['case_decided'] }, NOW);
		const id = await handOver(db, credit(600));
		await settle(db, id, { choice: 'rejected', reason: 'No' }, NOW);
		expect((await pruneStore(db, NOW + 7 * DAY)).cases).toBe(0);
		await pruneStore(db, NOW + 7 * DAY + 1);
		expect(await tablesWith(db, id)).toEqual([]);
	});

	it('keeps an idempotency key for a year, however short the retention', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 1 });
		await claimKey(db, 'refund', NOW);
		await pruneStore(db, NOW + 366 * DAY);
		expect(await claimKey(db, 'refund', NOW)).toBe(false);
		await pruneStore(db, NOW + 367 * DAY);
		expect(await claimKey(db, 'refund', NOW)).toBe(true);
	});

	it('keeps a stall alert for as long as the stall could be found again', async () => {
		const db = await freshStore(kind);
		await changeReviewSettings(db, {}, { retentionDays: 1 });
		const alert = { type: 'conversation_stalled', key: 'k', scope: 'shop' } as const;
		await raiseEvent(db, alert, NOW);
		await pruneStore(db, NOW + DAY + HOUR);
		expect(await raiseEvent(db, alert, NOW + DAY + HOUR)).toBe(false);
	});
});
