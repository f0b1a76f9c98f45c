import { describe, expect, it } from 'vitest';
import { DEFAULT_HOLD_MS } from '../../lib/records/conversations/limits';
import { holdsOn, release, takeOver } from '../../lib/records/conversations/ownership';
import { atomically } from '../../lib/store/store';
import { freshStore, STORE_KINDS } from '../support/store';

const key = { scope: 'sales', conversationId: '5511' };

describe.each(STORE_KINDS)('ownership on %s', (kind) => {
	it('holds a conversation never seen before, in its scope alone, until the hold ends', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, by: 'reviewer' }, 1000);
		const until = 1000 + DEFAULT_HOLD_MS;
		expect(await holdsOn(db, key, until - 1)).toEqual([{ by: 'reviewer', since: 1000, until }]);
		expect(await holdsOn(db, key, until)).toEqual([]);
		expect(await holdsOn(db, { ...key, scope: 'support' }, 1000)).toEqual([]);
		expect(await holdsOn(db, { ...key, conversationId: '5512' }, 1000)).toEqual([]);
	});

	it('lets no case displace or release a person', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, by: 'reviewer' }, 1);
		await takeOver(db, { ...key, caseId: 'a', until: 50 }, 2);
		expect((await holdsOn(db, key, 3))[0]).toMatchObject({ by: 'reviewer', caseId: undefined });
		await release(db, { ...key, caseId: 'a' }, 4);
		expect(await holdsOn(db, key, 60)).toMatchObject([{ by: 'reviewer' }]);
	});

	it('stays held until the last of its cases is settled', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, caseId: 'a' }, 1);
		await takeOver(db, { ...key, caseId: 'b' }, 2);
		expect(await release(db, { ...key, caseId: 'other' }, 3)).toBe(false);
		expect(await release(db, { ...key, caseId: 'b' }, 3)).toBe(true);
		expect(await holdsOn(db, key, 4)).toMatchObject([{ caseId: 'a' }]);
	});

	it('ends every hold when a person releases', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, caseId: 'a' }, 1);
		await takeOver(db, key, 2);
		expect(await release(db, key, 3)).toBe(true);
		expect(await holdsOn(db, key, 4)).toEqual([]);
	});

	it('shortens a takeover only when it is given an end', async () => {
		const db = await freshStore(kind);
		const until = 7 * DEFAULT_HOLD_MS;
		await takeOver(db, { ...key, until }, 1);
		await takeOver(db, { ...key, by: 'reviewer' }, 2);
		expect(await holdsOn(db, key, 3)).toMatchObject([{ by: 'reviewer', until }]);
		await takeOver(db, { ...key, until: 10 }, 3);
		expect(await holdsOn(db, key, 10)).toEqual([]);
	});

	it('says that nobody had a conversation whose takeover ran out', async () => {
		const db = await freshStore(kind);
		await takeOver(db, { ...key, until: 10 }, 1);
		expect(await release(db, key, 10)).toBe(false);
	});

	it("is undone with the caller's transaction", async () => {
		const db = await freshStore(kind);
		const failing = atomically(db, async (transaction) => {
			await takeOver(transaction, { ...key, caseId: 'a' }, 1);
			throw new Error('the case was not stored');
		});
		await expect(failing).rejects.toThrow('not stored');
		expect(await holdsOn(db, key, 2)).toEqual([]);
	});
});
