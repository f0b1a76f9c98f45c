import { describe, expect, it } from 'vitest';
import { newId } from '../../lib/core/values/new-id';
import { judgeAttempts } from '../../lib/records/conversations/attempts/judge';
import { readRules } from '../../lib/records/conversations/attempts/rules';
import {
	readTally,
	recordProgress,
	recordTurn,
	type Turn,
} from '../../lib/records/conversations/attempts/tally';
import { release, takeOver } from '../../lib/records/conversations/ownership';
import { openStore } from '../../lib/store/open';
import type { Store } from '../../lib/store/store';
import { freshLocation, freshStore, STORE_KINDS } from '../support/store';

const key = { scope: 'sales', conversationId: '5511' };

function record(db: Store, turn: Partial<Turn> = {}, now = 0) {
	const usual = { result: 'failure', intent: 'price', expiresAfterMs: 1000 } as const;
	return recordTurn(db, { ...key, ...usual, requestId: newId(), ...turn }, () => true, now);
}

async function signals(db: Store, turns: Partial<Turn>[]) {
	const seen = [];
	for (const turn of turns) {
		seen.push(judgeAttempts(await record(db, turn), readRules({}), { language: 'en' }).signal);
	}
	return seen;
}

describe.each(STORE_KINDS)('attempts on %s', (kind) => {
	it('continues, changes approach and then keeps escalating', async () => {
		const turns = [{}, { intent: ' PRÍCE ' }, {}, {}];
		expect(await signals(await freshStore(kind), turns)).toEqual([
			'within_limit',
			'approach_failed',
			'too_many_attempts',
			'too_many_attempts',
		]);
	});

	it('counts the turn that another repeats, and leaves the count alone on a neutral one', async () => {
		const db = await freshStore(kind);
		expect(await record(db, { echoes: true })).toMatchObject({ count: 2, turns: 2 });
		expect(await record(db, { result: 'neutral' })).toMatchObject({ count: 2 });
		expect(await record(db, { echoes: true })).toMatchObject({ count: 3 });
		await recordProgress(db, { ...key, result: 'progress', requestId: 'r', expiresAfterMs: 1 }, 0);
		expect(await record(db)).toMatchObject({ count: 1, turns: 1 });
	});

	it('counts each scope, conversation and intent apart', async () => {
		const db = await freshStore(kind);
		const others = [{ scope: 'x' }, { conversationId: 'x' }, { intent: '__proto__' }];
		for (const turn of [{}, ...others]) expect((await record(db, turn)).count).toBe(1);
	});

	it('resets one intent on progress, or all when none is named', async () => {
		const db = await freshStore(kind);
		await signals(db, [{}, {}, { intent: 'date' }, { result: 'progress' }]);
		expect(await record(db)).toMatchObject({ count: 1, turns: 1 });
		expect((await readTally(db, { ...key, intent: 'date' }, 0)).count).toBe(1);
		await record(db, { result: 'progress', intent: undefined });
		expect(await readTally(db, { ...key, intent: 'date' }, 0)).toMatchObject({
			count: 0,
			turns: 0,
		});
	});

	it('forgets a count once its last attempt has expired', async () => {
		const db = await freshStore(kind);
		await record(db, { reply: 'no' }, 0);
		expect(await record(db, { reply: 'no' }, 999)).toMatchObject({ count: 2, repeats: 2 });
		expect(await record(db, { reply: 'no' }, 1999)).toMatchObject({
			count: 1,
			turns: 1,
			repeats: 1,
		});
	});

	it('escalates when relabelling dodges the count', async () => {
		const turns = [...'abcdef'].map((intent) => ({ intent }));
		const seen = await signals(await freshStore(kind), turns);
		expect(seen).toEqual([...Array(5).fill('within_limit'), 'no_progress']);
	});

	it('escalates on the third nearly equal reply, with others in between', async () => {
		const turns = [
			'O plano custa R$ 500 por mês e inclui o suporte.',
			'Quantas pessoas vão usar?',
			'o plano custa R$ 500 por mes, e inclui suporte',
			'Entendo. O plano custa R$ 500 por mês e inclui o suporte!',
		].map((reply, index) => ({ reply, intent: String(index) }));
		const seen = await signals(await freshStore(kind), turns);
		expect(seen).toEqual([...Array(3).fill('within_limit'), 'repeated_reply']);
	});

	it('counts a redelivered message once, even under a new label', async () => {
		const db = await freshStore(kind);
		await signals(db, [{ messageId: '1' }, { messageId: '2' }]);
		for (const intent of ['price', 'other']) {
			const again = await record(db, { messageId: '2', intent });
			expect(again).toMatchObject({ count: 2, turns: 2, redelivered: true });
		}
		expect(await record(db, { messageId: '3' })).toMatchObject({ count: 3, turns: 3 });
	});

	it('does not take the redelivery of a good turn for a repeat', async () => {
		const db = await freshStore(kind);
		const read = { messageId: '1', wasRead: true };
		await record(db, { ...read, result: 'progress' });
		expect(await record(db, read)).toMatchObject({ count: 0, redelivered: true });
	});

	it('does not reset again on redelivered progress', async () => {
		const db = await freshStore(kind);
		const progress = { result: 'progress', messageId: '1' } as const;
		await signals(db, [progress, {}, progress]);
		expect((await record(db)).count).toBe(2);
	});

	it('counts each round of a loop, and each intent of one request', async () => {
		const db = await freshStore(kind);
		const turn = { messageId: '1', requestId: 'r' };
		await record(db, turn);
		expect((await record(db, { ...turn, looped: true })).count).toBe(2);
		expect(await record(db, { ...turn, intent: 'date' })).toMatchObject({ count: 1, turns: 3 });
	});

	it('starts again when a person gives the conversation back', async () => {
		const db = await freshStore(kind);
		await signals(db, [{}, {}, {}]);
		await takeOver(db, { ...key, caseId: 'a' }, 0);
		await release(db, { ...key, caseId: 'a' }, 0);
		expect(await record(db)).toMatchObject({ count: 1, turns: 1 });
	});

	it('counts 50 messages, each sent twice at once over two connections, as 50', async () => {
		const location = await freshLocation(kind);
		const stores = [await openStore(location), await openStore(location)];
		const tallies = await Promise.all(
			stores.flatMap((db) =>
				Array.from({ length: 50 }, (_, index) => record(db, { messageId: `m${index}` })),
			),
		);
		await Promise.all(stores.map((db) => db.destroy()));
		const counts = tallies.filter((tally) => !tally.redelivered).map((tally) => tally.count);
		expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, at) => at + 1));
	});
});
