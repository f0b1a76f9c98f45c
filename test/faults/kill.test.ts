import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findCase } from '../../lib/records/cases/find';
import { SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { keepCasesUp } from '../../lib/records/cases/handoff/upkeep';
import { holdsOn } from '../../lib/records/conversations/ownership';
import { Recorder } from '../../scripts/stand-ins/recorder';
import { NOW } from '../support/cases';
import { startChild } from '../support/child';
import { freshLocation, STORE_KINDS } from '../support/store';
import { witness } from './witness';

const recorder = new Recorder();
beforeAll(async () => void (await recorder.listen()));
afterAll(() => recorder.close());

describe.each(STORE_KINDS)('kill -9 on %s', (kind) => {
	async function setUp() {
		const location = await freshLocation(kind);
		const [seen, child] = await Promise.all([witness(location), startChild()]);
		await child.run('open', location);

		/** Kills the child while its `work` waits for an answer from `path`. */
		async function killWhileCalling(path: string, work: () => Promise<unknown>) {
			recorder.routes.set(path, () => 'hang');
			const cutShort = expect(work()).rejects.toThrow('SIGKILL');
			await recorder.waitForRequest(path);
			await child.kill();
			await cutShort;
			recorder.routes.delete(path);
		}
		return { seen, child, killWhileCalling };
	}

	it('between storing and sending: the case shows as unsent, and the next message sends it', async () => {
		const { seen, child, killWhileCalling } = await setUp();
		const slackUrl = `${recorder.url}/${kind}/`;
		await killWhileCalling(`/${kind}/chat.postMessage`, () =>
			child.run('shop', 'ask', 'customer', { slackUrl }),
		);
		const unsent = await seen.inbox('show=undelivered');
		expect(unsent).toHaveLength(1);
		expect(await holdsOn(seen.db, { scope: 'shop', conversationId: 'customer' }, NOW)).toEqual([]);

		await keepCasesUp(seen.db, NOW + SENDING_LIMIT_MS + 1);
		expect(await seen.events()).toEqual(['case_opened', 'case_undelivered']);
		expect(await seen.shop.ask('customer')).toEqual({ caseId: unsent[0], delivered: true });
		expect([await seen.inbox('show=undelivered'), await seen.inbox()]).toEqual([[], unsent]);
	});

	it('between a decision and its resume: another process wakes the execution', async () => {
		const { seen, child, killWhileCalling } = await setUp();
		const path = `/${kind}/resume`;
		const caseId = (await seen.shop.ask('customer', { resumeUrl: recorder.url + path })).caseId!;
		await child.run('shop', 'approve', caseId);
		const { handoffId } = (await findCase(seen.db, caseId))!;
		await killWhileCalling(path, () => child.run('wake', handoffId));

		await keepCasesUp(seen.db, NOW + 10_000);
		expect(recorder.received(path)).toHaveLength(2);
		expect(await seen.events()).toEqual(['case_opened', 'case_decided']);
		expect([await seen.shop.spend(caseId), await seen.shop.spend(caseId)]).toEqual([true, false]);
	});

	it('inside a transaction: its changes and its locks are gone', async () => {
		const { seen, child } = await setUp();
		const { caseId } = await child.run('shop', 'ask', 'customer');
		await child.run('leaveOpen', `update cases set status = 'approved'`);
		await child.kill();
		expect(await seen.inbox()).toEqual([caseId]);
		expect(await seen.shop.approve(caseId)).toBe('decided');
	});
});
