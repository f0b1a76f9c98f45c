import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../../lib/core/time/units';
import { finish, recordReply, setState } from '../../lib/records/conversations/activity';
import { recordTurn } from '../../lib/records/conversations/attempts/tally';
import { release, takeOver } from '../../lib/records/conversations/ownership';
import { findStalled, findUnanswered, LOOK_BACK_MS } from '../../lib/records/conversations/stalls';
import { recordTurns } from '../../lib/records/conversations/turns';
import { receiveMessage } from '../../lib/records/messages/arrival';
import type { Store } from '../../lib/store/store';
import { freshStore, STORE_KINDS } from '../support/store';

const key = { scope: 'sales', conversationId: '5511' };
const query = { afterMs: 10 * MINUTE_MS };
const at = (minute: number) => Date.UTC(2026, 0, 1) + minute * MINUTE_MS;
const turn = { ...key, requestId: 'r', expiresAfterMs: 1, reply: 'olá' };

async function write(db: Store, ...minutes: number[]) {
	const message = { ...key, forAgent: true };
	for (const minute of minutes)
		await receiveMessage(db, { ...message, text: () => 'oi' }, at(minute));
}

describe.each(STORE_KINDS)('stalls on %s', (kind) => {
	it('finds a conversation that keeps going, under one key for each episode', async () => {
		const db = await freshStore(kind);
		await write(db, 0, 5, 9);
		expect(await findStalled(db, query, at(15))).toEqual([]);
		await write(db, 10);
		const [first] = await findStalled(db, query, at(11));
		expect(first).toMatchObject({ ...key, startedAt: at(0) });
		await write(db, 20);
		expect(await findStalled(db, query, at(21))).toMatchObject([{ key: first!.key }]);
		expect(await findStalled(db, { ...query, scope: 'other' }, at(21))).toEqual([]);
		expect(await findStalled(db, query, at(21) + LOOK_BACK_MS)).toEqual([]);

		await setState(db, { ...key, state: 'quoted' }, at(22));
		await setState(db, { ...key, state: 'quoted' }, at(30));
		await write(db, 32);
		const [second] = await findStalled(db, query, at(33));
		expect(second).toMatchObject({ state: 'quoted', startedAt: at(22) });
		expect(second!.key).not.toBe(first!.key);
	});

	it.each<[string, (db: Store, now: number) => Promise<unknown>]>([
		['progress', (db, now) => recordTurn(db, { ...turn, result: 'progress' }, () => true, now)],
		['a new state', (db, now) => setState(db, { ...key, state: 'quoted' }, now)],
		['a release', (db, now) => takeOver(db, key, at(0)).then(() => release(db, key, now))],
		['a finish', (db, now) => finish(db, key, now)],
	])('restarts the clock on %s', async (_name, change) => {
		const db = await freshStore(kind);
		await write(db, 0);
		await change(db, at(8));
		await write(db, 12);
		expect(await findStalled(db, query, at(13))).toEqual([]);
		await write(db, 22);
		expect(await findStalled(db, query, at(23))).toHaveLength(1);
	});

	it('raises nothing while the turns get somewhere, and times a stall from the last that did', async () => {
		const db = await freshStore(kind);
		const talk = async (minute: number, message: string, reply: string) => {
			await write(db, minute);
			const entries = [
				{ role: 'customer', text: message },
				{ role: 'agent', text: reply },
			] as const;
			await recordTurns(
				db,
				entries.map((entry) => ({ of: key, entry, at: at(minute) })),
			);
		};
		for (const minute of [0, 8, 16, 24])
			await talk(minute, `e o plano ${minute}?`, `Custa ${minute}.`);
		expect(await findStalled(db, query, at(25))).toEqual([]);
		await talk(30, 'não entendi', 'É o preço mensal.');
		await talk(36, 'e com desconto?', 'Não sei dizer.');
		expect(await findStalled(db, query, at(37))).toMatchObject([{ startedAt: at(24) }]);
	});

	it('takes neither a return after a pause nor talking to a person for a stall', async () => {
		const db = await freshStore(kind);
		await write(db, 0, 100);
		expect(await findStalled(db, query, at(101))).toEqual([]);
		await takeOver(db, key, at(101));
		await write(db, 115);
		expect(await findStalled(db, query, at(116))).toEqual([]);
		expect(await findUnanswered(db, query, at(125))).toMatchObject([{ owner: 'person' }]);
	});

	it('starts the clock where a takeover runs out', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, until: at(30) }, at(0));
		await write(db, 5, 20, 35);
		expect(await findStalled(db, query, at(36))).toEqual([]);
		await write(db, 40);
		expect(await findStalled(db, query, at(41))).toMatchObject([{ startedAt: at(30) }]);
	});

	it.each([
		['is decided', 4, 0],
		['expires', 5, 1],
	])('when a case %s at minute %i, leaves %i customers waiting', async (_name, minute, waiting) => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, caseId: 'a', until: at(5) }, at(0));
		await write(db, 3);
		await release(db, { ...key, caseId: 'a' }, at(minute));
		expect(await findUnanswered(db, query, at(13))).toHaveLength(waiting);
	});

	it('times a wait from the oldest unanswered message, until a reply', async () => {
		const db = await freshStore(kind);
		await write(db, 0);
		expect(await findUnanswered(db, query, at(9))).toEqual([]);
		const [waiting] = await findUnanswered(db, query, at(10));
		await write(db, 11);
		expect(await findUnanswered(db, query, at(12))).toMatchObject([
			{ key: waiting!.key, startedAt: at(0), owner: 'agent' },
		]);
		await recordReply(db, key, at(13));
		expect(await findUnanswered(db, query, at(60))).toEqual([]);
	});

	it('times a new wait for a customer who comes back after days with no reply', async () => {
		const db = await freshStore(kind);
		await write(db, 0, 5000);
		expect(await findUnanswered(db, query, at(5010))).toMatchObject([{ startedAt: at(5000) }]);
	});

	it('raises nothing for a finished conversation, until a message reopens it', async () => {
		const db = await freshStore(kind);
		await write(db, 0, 11);
		await finish(db, key, at(12));
		expect(await findStalled(db, query, at(30))).toEqual([]);
		expect(await findUnanswered(db, query, at(30))).toEqual([]);
		await write(db, 31);
		expect(await findUnanswered(db, query, at(41))).toHaveLength(1);
	});

	it('follows a workflow that has a counter and no gate', async () => {
		const db = await freshStore(kind);
		await recordTurn(db, { ...turn, result: 'failure' }, () => true, at(0));
		expect(await findUnanswered(db, query, at(10))).toEqual([]);
		await recordTurn(db, { ...turn, result: 'failure' }, () => false, at(10));
		expect(await findStalled(db, query, at(20))).toHaveLength(1);
		expect(await findUnanswered(db, query, at(20))).toMatchObject([{ startedAt: at(10) }]);
	});
});
