import { describe, expect, it, onTestFinished } from 'vitest';
import { EVENT_TYPES } from '../../lib/core/types/event';
import { sendToTrigger } from '../../lib/desk/channels/trigger';
import { itemForEvent } from '../../lib/desk/triggers/describe';
import { raiseWatchedEvents } from '../../lib/desk/triggers/watch';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { recordDelivery } from '../../lib/records/cases/handoff/delivery';
import { openCases, SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { keepCasesUp } from '../../lib/records/cases/handoff/upkeep';
import { raiseEvent } from '../../lib/records/events/event';
import { giveUpEvent } from '../../lib/records/events/give-up';
import { type Interest, listen } from '../../lib/records/events/listeners';
import { EVENT_LEASE_MS, finishEvent, takeEvents } from '../../lib/records/events/pending';
import { Recorder } from '../../scripts/stand-ins/recorder';
import { creditVerdict, HOUR, newCase, NOW, open } from '../support/cases';
import { settle } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

const event = { type: 'case_opened', key: 'k', scope: 'shop' } as const;

describe.each(STORE_KINDS)('events on %s', (kind) => {
	async function listening(types: readonly any[] = EVENT_TYPES) {
		const db = await freshStore(kind);
		await listen(db, { id: 'a', types }, NOW);
		const take = async (now = NOW, id = 'a') =>
			(await takeEvents(db, id, now)).map(({ type }) => type);
		return { db, take };
	}

	it('gives each interested listener an event once', async () => {
		const { db, take } = await listening();
		await listen(db, { id: 'b', types: ['case_opened'], scope: 'shop' }, NOW);
		await listen(db, { id: 'c', types: ['case_opened'], scope: 'other' }, NOW);
		await Promise.all([raiseEvent(db, event, NOW), raiseEvent(db, event, NOW)]);
		expect((await Promise.all([take(), take(), take()])).flat()).toEqual(['case_opened']);
		expect([await take(NOW, 'b'), await take(NOW, 'c')]).toEqual([['case_opened'], []]);
	});

	it('gives an event again until it is finished', async () => {
		const { db, take } = await listening();
		await raiseEvent(db, event, NOW);
		await take();
		expect(await take(NOW + EVENT_LEASE_MS)).toEqual(['case_opened']);
		await finishEvent(db, 'a', 'case_opened:k');
		expect(await take(NOW + HOUR)).toEqual([]);
	});

	it('raises undelivered for a case whose sender died, and expired at its deadline', async () => {
		const { db, take } = await listening(['case_undelivered', 'case_expired']);
		await openCases(db, { id: 'died' }, [newCase()], NOW);
		await keepCasesUp(db, NOW + SENDING_LIMIT_MS);
		expect(await take(NOW + SENDING_LIMIT_MS)).toEqual([]);
		await keepCasesUp(db, NOW + SENDING_LIMIT_MS + 1);
		await keepCasesUp(db, NOW + HOUR);
		expect(await take(NOW + HOUR)).toEqual(['case_undelivered', 'case_expired']);
	});

	it('warns once of a deadline, and not before half the time has passed', async () => {
		const { db, take } = await listening(['case_near_deadline']);
		await open(db, newCase());
		const watch = {
			id: 'a',
			types: ['case_near_deadline'],
			language: 'en',
			deadlineWarningMs: 2 * HOUR,
		} as any;
		await raiseWatchedEvents(db, watch, NOW + HOUR / 2 - 1);
		expect(await take(NOW + HOUR)).toEqual([]);
		await raiseWatchedEvents(db, watch, NOW + HOUR / 2);
		await raiseWatchedEvents(db, watch, NOW + HOUR - 1);
		expect(await take(NOW + HOUR)).toEqual(['case_near_deadline']);
	});

	it('hands an approved action, with its edits, to one workflow alone', async () => {
		const { db } = await listening(['action_approved']);
		const args = { order: 'A-1', amount: 600 };
		await decideCase(
			db,
			await open(db, newCase([creditVerdict()])),
			{ choice: 'approved', by: 'Reviewer', via: 'inbox', args },
			NOW,
		);
		const [approved] = await takeEvents(db, 'a', NOW);
		const items = await Promise.all(['a', 'b'].map((id) => itemForEvent(db, approved!, NOW, id)));
		expect(items.filter(Boolean)).toMatchObject([{ action: 'store_credit', args }]);
	});

	it('reports an approved action that was taken and never finished, and does not hand it out again', async () => {
		const { db, take } = await listening(['action_approved', 'decision_stuck']);
		await decideCase(
			db,
			await open(db, newCase([creditVerdict()])),
			{ choice: 'approved', by: 'Reviewer', via: 'inbox' },
			NOW,
		);
		const itemAt = async (now: number) =>
			itemForEvent(db, (await takeEvents(db, 'a', now))[0]!, now, 'a');
		expect(await itemAt(NOW)).toMatchObject({ action: 'store_credit' });
		expect(await itemAt(NOW + EVENT_LEASE_MS)).toBeUndefined();
		expect(await take(NOW + EVENT_LEASE_MS)).toEqual(['decision_stuck']);
	});

	it('reports an approval that ran out before its trigger took it', async () => {
		const { db, take } = await listening(['action_approved', 'decision_stuck']);
		await settle(db, await open(db, newCase([creditVerdict()])), {}, NOW);
		const [approved] = await takeEvents(db, 'a', NOW + HOUR);
		expect(await itemForEvent(db, approved!, NOW + HOUR, 'a')).toBeUndefined();
		expect(await take(NOW + HOUR)).toEqual(['decision_stuck']);
	});

	it('reports nothing when another trigger has carried the approval out', async () => {
		const { db, take } = await listening(['action_approved', 'decision_stuck']);
		await settle(db, await open(db, newCase([creditVerdict()])), {}, NOW);
		const [approved] = await takeEvents(db, 'a', NOW);
		await itemForEvent(db, approved!, NOW, 'b');
		expect(await itemForEvent(db, approved!, NOW, 'a')).toBeUndefined();
		expect(await take()).toEqual([]);
	});

	it.each<[Interest, string[]]>([
		[{ types: ['case_decided'], scope: 'shop' }, ['case_decided']],
		[{ types: ['action_approved'], scope: 'shop' }, ['action_approved']],
		[{ types: ['action_approved'], scope: 'other' }, []],
	])('gives a trigger that was changed to %j only what it now asks for', async (interest, left) => {
		const { db, take } = await listening();
		await settle(db, await open(db, newCase([creditVerdict()])), {}, NOW);
		await listen(db, { id: 'a', ...interest }, NOW);
		expect(await take()).toEqual(left);
	});

	it("masks the action's secrets in a reason, and leaves a reply ready to send", async () => {
		const { db } = await listening(['case_decided']);
		const one = newCase([creditVerdict({ amount: 900, cpf: '12345' })], { maskedFields: ['cpf'] });
		const answer = { choice: 'replied', reason: 'Checked 12345', reply: 'Is 12345 yours?' };
		await settle(db, await open(db, one), answer, NOW);
		const [decided] = await takeEvents(db, 'a', NOW);
		expect(await itemForEvent(db, decided!, NOW, 'a')).toMatchObject({
			case: { decision: { reason: 'Checked ••••', reply: answer.reply } },
		});
	});

	it('keeps waking an execution that is gone, and then reports its decision', async () => {
		const { db, take } = await listening(['decision_stuck']);
		const gone = await new Recorder().listen();
		onTestFinished(() => gone.close());
		const one = newCase();
		await openCases(db, { id: 'h', wait: { id: kind, resumeUrl: `${gone.url}/wait` } }, [one], NOW);
		await recordDelivery(db, 'h', [{ channel: 'test', ok: true }], NOW);
		await decideCase(db, one.id, { choice: 'approved', by: 'Reviewer', via: 'inbox' }, NOW);
		const minute = (n: number) => NOW + n * 60_000;
		for (let n = 1; n <= 5; n++) await keepCasesUp(db, minute(n));
		expect([gone.received('/wait').length, await take(minute(5))]).toEqual([5, []]);
		for (let n = 6; n <= 30; n++) await keepCasesUp(db, minute(n));
		expect(await take(minute(30))).toEqual(['decision_stuck']);
	});

	it('counts a case as undelivered once its event is given up', async () => {
		const { db, take } = await listening(['case_opened', 'case_undelivered']);
		await open(db, newCase());
		const [opened] = await takeEvents(db, 'a', NOW);
		await giveUpEvent(db, 'a', opened!, NOW);
		expect(await take(NOW + EVENT_LEASE_MS)).toEqual(['case_undelivered']);
	});

	it('counts a case as sent by a trigger only while one is there', async () => {
		const { db } = await listening(['case_opened']);
		const notice = { handoffId: 'h', language: 'en', cases: [newCase()], stored: true } as const;
		await expect(sendToTrigger(db, notice, NOW)).resolves.toBeUndefined();
		await expect(sendToTrigger(db, notice, NOW + HOUR)).rejects.toThrow(
			'No published Review Trigger',
		);
	});
});
