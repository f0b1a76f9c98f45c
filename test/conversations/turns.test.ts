import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MASK } from '../../lib/core/privacy/mask';
import { DAY_MS } from '../../lib/core/time/units';
import type { Entry } from '../../lib/core/types/turn';
import type { Request } from '../../lib/core/types/verdict';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { eraseConversationData } from '../../lib/desk/review/erase';
import { pruneStore } from '../../lib/desk/review/retention';
import { RECENT_ENTRIES } from '../../lib/records/conversations/limits';
import { recapOf } from '../../lib/records/conversations/recap';
import { rememberedOf, rememberedTurns } from '../../lib/records/conversations/remembered';
import {
	type NewTurn,
	recentTurns,
	recentTurnsFor,
	recordTurns,
} from '../../lib/records/conversations/turns';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { FORMATS } from '../../lib/store/migrate';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { restoreFixture } from '../store/fixture';
import { verdict } from '../support/cases';
import { freshLocation, freshStore, STORE_KINDS } from '../support/store';

const request = (id: string, more: Partial<Request> = {}): Request => ({
	id,
	scope: 'shop',
	language: 'en',
	conversationId: '5511',
	...more,
});

function turn(id: string, entry: Entry, more: Partial<NewTurn> = {}): NewTurn {
	return { of: request(id), entry, at: 0, ...more };
}

const said = (text: string): Entry => ({ role: 'customer', text });
const texts = async (db: Store, of = request('any')) =>
	(await recentTurns(db, of)).map((entry) => (entry.role === 'tool' ? entry.result : entry.text));

async function ofFormat1(kind: (typeof STORE_KINDS)[number]) {
	const location = await freshLocation(kind);
	if (location.kind === 'sqlite') {
		restoreFixture(1, location.file);
	} else {
		const old = await openStore(location);
		await sql`drop schema holdpoint cascade; create schema holdpoint`.execute(old);
		for (const step of FORMATS[0]!) await step(old as never, kind);
		await old.updateTable('format').set({ version: 1 }).execute();
		await logVerdicts(old, [{ verdict: verdict({}), request: request('a'), at: 0 }]);
		await old.destroy();
	}
	const db = await openStore(location);
	onTestFinished(() => db.destroy());
	return db;
}

describe.each(STORE_KINDS)('turns on %s', (kind) => {
	it('are added to a store of format 1, whose records outlast the default pruning', async () => {
		const db = await ofFormat1(kind);
		const records = () =>
			Promise.all(
				(['verdicts', 'cases', 'grants', 'toolCalls', 'conversations'] as const).map((table) =>
					db.selectFrom(table).selectAll().execute(),
				),
			);
		const [before, now] = [await records(), Date.now() + 3000 * DAY_MS];
		expect(before[0]).not.toEqual([]);
		await recordTurns(db, [turn('a', said('oi'), { at: now })]);
		await pruneStore(db, now);
		expect(await texts(db)).toEqual(['oi']);
		expect(await records()).toEqual(before);
	});

	it('gives the recent part of one conversation in order, and replaces a turn by its ID', async () => {
		const db = await freshStore(kind);
		const many = Array.from({ length: 600 }, (_, at) => `${at}`);
		await recordTurns(
			db,
			many.map((text) => turn(text, said(text), { id: text })),
		);
		const others = [{ scope: 'other' }, { conversationId: undefined }].map((more) =>
			request('x', more),
		);
		await recordTurns(db, [
			turn('599', { role: 'held', text: 'again\0' }, { id: '599' }),
			...others.map((of) => turn('x', said('apart'), { of })),
		]);
		expect(await texts(db)).toEqual([...many.slice(-RECENT_ENTRIES, -1), 'again\0']);
		for (const of of others) expect(await texts(db, of)).toEqual(['apart']);
	});

	it('logs verdicts and turns in one trip, all or nothing, and reads once for a reader', async () => {
		const db = await freshStore(kind);
		const trips = vi.spyOn(db.getExecutor(), 'executeQuery');
		const [reader, logged] = [{}, { verdict: verdict({}), request: request('a'), at: 0 }];
		expect(await recentTurnsFor(reader, db, request('a'))).toEqual([]);
		await logVerdicts(db, [logged], [turn('a', said('one'))]);
		const kept = await recentTurnsFor(reader, db, request('a'));
		// SQLite's few rows are read with no trip to its thread.
		expect(trips).toHaveBeenCalledTimes(kind === 'sqlite' ? 1 : 2);
		expect(kept).toEqual(await recentTurns(db, request('a')));
		await expect(logVerdicts(db, [logged], [turn('a', said('two'))])).rejects.toThrow();
		expect(await texts(db)).toEqual(['one']);
	});

	it('masks what was said, and keeps a turn whole whatever fields are named', async () => {
		const db = await freshStore(kind);
		const of = request('a', { maskedFields: ['cpf', 'name', 'text'] });
		const args = { cpf: '52998224725', note: 'card 4111111111111111' };
		await recordTurns(db, [
			turn('a', said('52998224725, 4111 1111 1111 1111'), { of, context: args }),
			turn(
				'a',
				{ role: 'tool', name: 'pay', effect: 'write', args, result: 'ok 52998224725' },
				{ of },
			),
		]);
		expect(await recentTurns(db, of)).toMatchObject([
			{ text: `${MASK}, ${MASK} 1111` },
			{ name: 'pay', args: { cpf: MASK, note: `card ${MASK} 1111` }, result: `ok ${MASK}` },
		]);
	});

	it('prunes turns after 90 days or as set, keeps verdicts, and erases on request', async () => {
		const db = await freshStore(kind);
		const turns = [0, 20, 90].map((day) => turn('a', said(`day ${day}`), { at: day * DAY_MS }));
		await logVerdicts(db, [{ verdict: verdict({}), request: request('a'), at: 0 }], turns);
		await pruneStore(db, 91 * DAY_MS);
		expect(await texts(db)).toEqual(['day 20', 'day 90']);
		await changeReviewSettings(db, {}, { conversationDays: 30 });
		await pruneStore(db, 91 * DAY_MS);
		expect(await texts(db)).toEqual(['day 90']);
		expect(await db.selectFrom('verdicts').select('id').execute()).toHaveLength(1);
		await eraseConversationData(db, { conversationId: '5511' }, 91 * DAY_MS);
		expect(await texts(db)).toEqual([]);
	});

	it('tells the agent what was really said, as a memory or as a recap', async () => {
		const db = await freshStore(kind);
		const refund = {
			role: 'tool',
			name: 'refund',
			effect: 'write',
			args: {},
			result: 'done',
		} as const;
		await recordTurns(db, [
			turn('0', said('too old')),
			turn('1', said('price?')),
			turn('1', { role: 'evidence', text: 'a passage' }),
			turn('1', { role: 'held', text: 'It is free.' }),
			turn('1', { role: 'agent', text: 'A colleague will answer.', standIn: true }),
			turn('1', { role: 'person', text: 'It is 20.', by: 'Ana' }),
			turn('2', said('refund')),
			turn('3', said('please')),
			turn('3', refund),
		]);
		const now = request('3', { question: 'refund\nplease' });
		expect(rememberedOf(await rememberedTurns(db, now, 1), now, 1)).toEqual([
			{ role: 'user', content: 'price?' },
			{ role: 'assistant', content: 'A colleague will answer.' },
			{ role: 'assistant', content: '[Ana from the team wrote to the customer: It is 20.]' },
			{ role: 'assistant', content: expect.stringContaining('already called refund({})') },
		]);
		const recap = recapOf(await recentTurns(db, now), now);
		expect(recap).toMatch(/"price\?".*"A colleague will answer."\n.*Ana.*"It is 20."$/);
		expect(recap).not.toContain('free');
	});
});
