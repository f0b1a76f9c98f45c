import { describe, expect, it } from 'vitest';
import { findCase, findHandoff } from '../../lib/records/cases/find';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import { openCases, SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { judgeSending } from '../../lib/records/cases/handoff/outcome';
import { channel, creditVerdict, HOUR, newCase, NOW, open, send, verdict } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

describe.each(STORE_KINDS)('handing off on %s', (kind) => {
	it('stores the case before it is sent', async () => {
		const db = await freshStore(kind);
		const one = newCase();
		const look = async () => ({ status: (await findCase(db, one.id))?.status });
		const { receipts } = await send(db, [one], [{ channel: 'test', send: look }]);
		expect(receipts[0]?.reference).toEqual({ status: 'open' });
	});

	it('counts one working channel as delivered, and warns of the other', async () => {
		const result = await send(await freshStore(kind), [newCase()], [channel('down'), channel()]);
		expect(judgeSending(result, 0, false, 'en')).toMatchObject({
			outcome: 'handed_off',
			warning: 'test (down)',
		});
	});

	it.each([[[channel('down')]], [[]]])(
		'keeps an unsent case open, marked undelivered',
		async (senders) => {
			const db = await freshStore(kind);
			const one = newCase();
			const result = await send(db, [one], senders);
			expect(judgeSending(result, 0, true, 'en')).toMatchObject({
				outcome: 'unresolved',
				signal: 'undelivered',
			});
			const stored = await findCase(db, one.id);
			expect(stored?.status).toBe('open');
			expect((await findHandoff(db, stored!.handoffId))?.delivery).toBe('undelivered');
			const events = await db.selectFrom('events').select('type').orderBy('seq').execute();
			expect(events.map(({ type }) => type)).toEqual(['case_opened', 'case_undelivered']);
		},
	);

	it('tells a person once of ten simultaneous repeats', async () => {
		const db = await freshStore(kind);
		const slack = channel();
		const results = await Promise.all(
			Array.from({ length: 10 }, () => send(db, [newCase([creditVerdict()])], [slack])),
		);
		expect(slack.notices).toHaveLength(1);
		expect(new Set(results.map(({ opened }) => opened[0]?.caseId)).size).toBe(1);
	});

	it.each([
		[
			'another amount',
			() => newCase([creditVerdict({ amount: 1 })]),
			() => newCase([creditVerdict({ amount: 2 })]),
		],
		['another customer', () => newCase(), () => newCase(undefined, { conversationId: 'c2' })],
		['another question', () => newCase(), () => newCase(undefined, { question: 'And now?' })],
		[
			'two nameless askers',
			...Array(2).fill(() => newCase([verdict()], { conversationId: undefined })),
		],
	])('takes %s for a new case', async (_name, first, second) => {
		const db = await freshStore(kind);
		expect(await open(db, first())).not.toBe(await open(db, second()));
	});

	it.each([
		{ party: 'another customer' },
		{ facts: { paid: 2000 } },
		{ charge: { counters: [], once: 'another key' } },
	])('keeps the same arguments apart for %j', async (difference) => {
		const db = await freshStore(kind);
		const other = creditVerdict();
		Object.assign(other.details.proposal as object, difference);
		const [first, second] = [creditVerdict(), other].map((stop) =>
			newCase([stop], { conversationId: undefined }),
		);
		expect(await open(db, first!)).not.toBe(await open(db, second!));
	});

	it('does not wait for a case whose delivery could not be recorded', async () => {
		const stores = [await freshStore(kind)];
		const store = async () => stores.pop() ?? Promise.reject(new Error('down'));
		const wait = { id: 'w', resumeUrl: () => 'http://127.0.0.1/wait' };
		const result = await handOff({
			store,
			clock: () => NOW,
			cases: [newCase()],
			senders: [channel()],
			wait,
		});
		expect(judgeSending(result, 0, true, 'en')).toMatchObject({
			outcome: 'unresolved',
			signal: 'store_down',
		});
	});

	it('sends a repeat of a case that never arrived', async () => {
		const db = await freshStore(kind);
		const first = await send(db, [newCase()], [channel('down')]);
		const slack = channel();
		await send(db, [newCase()], [slack]);
		expect(slack.notices.map(({ cases }) => cases[0]?.id)).toEqual([first.opened[0]?.caseId]);
		expect(
			await db.selectFrom('events').select('id').where('type', '=', 'case_opened').execute(),
		).toHaveLength(2);
	});

	it('sends a repeat of a case whose sender died, but not while it may be sending', async () => {
		const db = await freshStore(kind);
		await openCases(db, { id: 'died' }, [newCase()], NOW);
		const slack = channel();
		await send(db, [newCase()], [slack], NOW + 1000);
		expect(slack.notices).toHaveLength(0);
		await send(db, [newCase()], [slack], NOW + SENDING_LIMIT_MS + 1);
		expect(slack.notices).toHaveLength(1);
	});

	it('opens a new case once the first has expired', async () => {
		const db = await freshStore(kind);
		const first = await open(db, newCase());
		expect(await open(db, newCase(), NOW + HOUR)).not.toBe(first);
		expect((await findCase(db, first))?.status).toBe('expired');
	});
});

it('tells a person with the store down, and takes no decision', async () => {
	const slack = channel();
	const store = () => Promise.reject(new Error('disk full'));
	const result = await handOff({ store, clock: () => NOW, cases: [newCase()], senders: [slack] });
	expect(slack.notices).toMatchObject([{ stored: false, link: undefined }]);
	expect(judgeSending(result, 0, true, 'en')).toMatchObject({
		outcome: 'unresolved',
		signal: 'store_down',
	});
	expect(judgeSending(result, 0, false, 'en')).toMatchObject({
		outcome: 'handed_off',
		warning: 'disk full',
	});
});
