import { describe, expect, it } from 'vitest';
import { newId } from '../../lib/core/values/new-id';
import { historyOf } from '../../lib/records/cases/history';
import { finish, recordReply } from '../../lib/records/conversations/activity';
import { eraseConversation } from '../../lib/records/conversations/erase';
import {
	MESSAGE_MEMORY_MS,
	NOTE_LIFE_MS,
	UNDER_WAY_MS,
} from '../../lib/records/conversations/limits';
import { release, takeOver } from '../../lib/records/conversations/ownership';
import { pruneConversations } from '../../lib/records/conversations/prune';
import { type Message, receiveMessage } from '../../lib/records/messages/arrival';
import { claimMessage, type Fate } from '../../lib/records/messages/redelivery';
import type { Store } from '../../lib/store/store';
import { freshStore, STORE_KINDS } from '../support/store';

const key = { scope: 'sales', conversationId: '5511' };
const LATE = UNDER_WAY_MS + 1;

/** As the node does it: the claim, and then the turn. */
async function receive(
	db: Store,
	{
		text = 'oi',
		...given
	}: Partial<Omit<Message, 'text'>> & { text?: string; isTest?: boolean } = {},
	now = 0,
	fate: Fate | ((executionId: string) => Fate) = 'unknown',
) {
	const message = { ...key, text: () => text, executionId: newId(), forAgent: true, ...given };
	const { messageId } = message;
	const fateOf = async (id: string) => (typeof fate === 'string' ? fate : fate(id));
	const claim = messageId && (await claimMessage(db, { ...message, messageId }, fateOf, now));
	return claim && !claim.isNew ? { kind: 'redelivered' } : receiveMessage(db, message, now);
}

async function openCase(db: Store) {
	const open = { ...key, id: 'case', handoffId: 'handoff', status: 'open', deadline: 10 * LATE };
	await db
		.insertInto('cases')
		.values(open as any)
		.execute();
	await takeOver(db, { ...key, caseId: 'case', until: open.deadline }, 0);
}

describe.each(STORE_KINDS)('a message on %s', (kind) => {
	it('joins the open case once, however often it is delivered', async () => {
		const db = await freshStore(kind);
		await openCase(db);
		const message = { messageId: '1', text: 'alô?' };
		expect(await receive(db, message)).toMatchObject({ kind: 'held', caseId: 'case' });
		expect((await receive(db, message, LATE, 'failed')).kind).toBe('redelivered');
		expect(await historyOf(db, 'case')).toMatchObject([{ kind: 'message', text: 'alô?' }]);
		expect((await receive(db, {}, 10 * LATE)).kind).toBe('free');
	});

	it('joins the open case while a person has taken over too', async () => {
		const db = await freshStore(kind);
		await openCase(db);
		await takeOver(db, key, 0);
		expect(await receive(db)).toMatchObject({ kind: 'held', caseId: 'case' });
	});

	it.each([
		['succeeded', LATE, 'redelivered'],
		['succeeded', MESSAGE_MEMORY_MS, 'free'],
		['failed', 1, 'free'],
		['unknown', 1, 'redelivered'],
		['unknown', LATE, 'free'],
	] as const)('comes again after a run that is %s, at %i ms: %s', async (fate, now, found) => {
		const db = await freshStore(kind);
		await receive(db, { messageId: '1' });
		expect((await receive(db, { messageId: '1' }, now, fate)).kind).toBe(found);
	});

	it('is not answered again once a reply is recorded', async () => {
		const db = await freshStore(kind);
		await receive(db, { messageId: '1' });
		await receive(db, { messageId: '2' });
		await recordReply(db, { ...key, messageId: '1' }, 1);
		expect((await receive(db, { messageId: '1' }, 2, 'failed')).kind).toBe('redelivered');
		expect((await receive(db, { messageId: '2' }, LATE)).kind).toBe('redelivered');
	});

	it('gets through once among simultaneous deliveries, and once more after a failure', async () => {
		const db = await freshStore(kind);
		for (const fate of ['unknown', 'failed'] as const) {
			const { executionId: first } = (await db
				.selectFrom('conversationMessages')
				.select('executionId')
				.executeTakeFirst()) ?? { executionId: '' };
			const deliver = () =>
				receive(db, { messageId: '1' }, 0, (id) => (id === first ? fate : 'unknown'));
			const arrivals = await Promise.all(Array.from({ length: 20 }, deliver));
			expect(arrivals.filter((arrival) => arrival.kind === 'free')).toHaveLength(1);
		}
	});

	it('is new each time that a test plays it', async () => {
		const db = await freshStore(kind);
		await receive(db, { messageId: '1', isTest: true });
		expect((await receive(db, { messageId: '1', isTest: true }, 1, 'succeeded')).kind).toBe('free');
	});

	it('carries the note for a day from when the agent first gets it', async () => {
		const db = await freshStore(kind);
		await takeOver(db, key, 0);
		await release(db, { ...key, by: 'seller', note: '10% off' }, 0);
		await receive(db, { forAgent: false }, 1);
		const noted = { note: '10% off', noteBy: 'seller' };
		expect(await receive(db, {}, 3 * NOTE_LIFE_MS)).toMatchObject(noted);
		expect(await receive(db, {}, 4 * NOTE_LIFE_MS - 1)).toMatchObject(noted);
		expect(await receive(db, {}, 4 * NOTE_LIFE_MS)).not.toHaveProperty('note');
	});

	it('carries no note from a finished conversation', async () => {
		const db = await freshStore(kind);
		await release(db, { ...key, note: '10% off' }, 0);
		await finish(db, key, 1);
		expect(await receive(db, {}, 2)).not.toHaveProperty('note');
	});

	it('still finds a live hold after pruning, and none after erasure', async () => {
		const db = await freshStore(kind);
		await takeOver(db, key, 0);
		await receive(db, { conversationId: 'old' });
		await pruneConversations(db, 5, 5);
		expect(await db.selectFrom('conversations').selectAll().execute()).toEqual([]);
		expect((await receive(db, { messageId: '1' }, 6)).kind).toBe('held');
		await eraseConversation(db, key);
		expect((await receive(db, { messageId: '1' }, 7)).kind).toBe('free');
	});
});
