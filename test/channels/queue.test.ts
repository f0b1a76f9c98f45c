import { describe, expect, it } from 'vitest';
import { slackMessage } from '../../lib/desk/channels/slack-message';
import { removeCases } from '../../lib/desk/review/remove';
import { casesOfHandoff, findHandoff } from '../../lib/records/cases/find';
import { listCases } from '../../lib/records/cases/finding/list';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import { historyOf } from '../../lib/records/cases/history';
import { callSenders } from '../../lib/records/cases/notices/due';
import type { FollowUp } from '../../lib/records/cases/notices/enqueue';
import { LEASE_MS } from '../../lib/records/cases/notices/limits';
import { type Notice, NotSent, type Sender } from '../../lib/records/cases/notices/notice';
import { sendDue } from '../../lib/records/cases/notices/send-due';
import { publishInbox } from '../../lib/records/cases/workspaces';
import { holdsOn } from '../../lib/records/conversations/ownership';
import { recordTurns } from '../../lib/records/conversations/turns';
import { receiveMessage } from '../../lib/records/messages/arrival';
import { hearBounce } from '../../lib/records/messages/bounce';
import { newCase, NOW } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const MINUTE = 60_000;
const page = 'https://n8n.example.com/webhook/holdpoint/w/n';

async function desk(kind: 'sqlite' | 'postgres') {
	const db = await freshStore(kind);
	const sent: (Notice & { address: string; at: number })[] = [];
	const state = {
		now: NOW,
		fault: undefined as Error | 'hang' | undefined,
		isPublished: true,
		tries: 0,
	};
	const sender = (channel: string, address: string): Sender => ({
		channel,
		address,
		perMinute: 10,
		async send(notice) {
			state.tries++;
			if (state.fault === 'hang') return await new Promise(() => {});
			if (state.fault) throw state.fault;
			if (sent.some(({ at, address: to }) => to === address && state.now - at < 1000))
				throw new NotSent('limit', { retryAfterMs: 1000 });
			sent.push({ ...notice, address, at: state.now });
			return { messageId: `m${sent.length}` };
		},
	});
	const clock = () => state.now;
	async function open(name: string, followUps: FollowUp[] = []) {
		const request = { conversationId: name, question: `Question ${name}?` };
		const one = newCase(undefined, request, {}, { deadline: NOW + 600 * MINUTE });
		const senders = [sender('slack', '#support')];
		const plan = { store: async () => db, clock, senders, page, followUps };
		return { ...(await handOff({ ...plan, cases: [one] })), id: one.id };
	}
	/** Lets time pass, with upkeep at work. */
	async function pass(ms: number, step = ms) {
		for (let left = ms; left > 0; left -= step) {
			state.now += step;
			const call = async () => state.isPublished && (await sendDue(db, page, sender, clock), true);
			await callSenders(db, call, state.now);
		}
	}
	const kinds = async (id: string) => (await historyOf(db, id)).map(({ kind }) => kind);
	const untold = async () =>
		JSON.stringify(
			await listCases(
				db,
				{ status: 'open', undelivered: true },
				{ offset: 0, limit: 50 },
				state.now,
			),
		);
	const events = async () =>
		(await db.selectFrom('events').select('type').execute()).map(({ type }) => type);
	return { db, sender, sent, state, open, pass, kinds, untold, events };
}

it.each([
	[20, 25],
	[1, 1000],
])(
	'tells 500 cases, %i in each %i ms, in 20 messages or fewer',
	{ timeout: 120_000 },
	async (each, ms) => {
		const { sent, open, pass, db } = await desk('sqlite');
		for (let n = 0; n < 500; n++) {
			expect((await open(`c${n}`)).delivered).toBe(true);
			if (n % each === 0) await pass(ms);
		}
		await pass(40_000, 2000);
		const told = sent.flatMap(({ cases }) => cases.map(({ id }) => id));
		expect([told.length, new Set(told).size]).toEqual([500, 500]);
		expect(sent.length).toBeLessThanOrEqual(20);
		for (const notice of sent) {
			const shown = await casesOfHandoff(db, new URL(notice.link!).searchParams.get('handoff')!);
			expect(shown.map(({ id }) => id)).toEqual(notice.cases.map(({ id }) => id));
			const text = JSON.stringify(slackMessage(notice).blocks);
			expect(notice.cases.filter(({ brief }) => !text.includes(brief.asked!))).toEqual([]);
		}
	},
);

describe.each(STORE_KINDS)('on %s', (kind) => {
	it('sends each case of a steady day at once', async () => {
		const { sent, open, pass } = await desk(kind);
		for (let n = 0; n < 15; n++) {
			await open(`c${n}`);
			expect(sent).toHaveLength(n + 1);
			await pass(7000);
		}
	});

	it('holds the conversation of a queued case, shows it until it is sent, and erases its digest', async () => {
		const { db, sent, open, pass, kinds, untold } = await desk(kind);
		const all = [await open('a'), await open('b'), await open('c')];
		const { id, receipts } = all[2]!;
		expect(receipts).toEqual([{ channel: 'slack', ok: true, queued: true }]);
		expect(await holdsOn(db, { scope: 'shop', conversationId: 'c' }, NOW)).toHaveLength(1);
		expect(await untold()).toContain(id);
		expect((await open('c')).opened).toEqual([{ caseId: id, repeat: true }]);
		await pass(1000);
		expect(sent.map(({ cases }) => cases.length)).toEqual([1, 2]);
		expect(await kinds(id)).toEqual(['opened', 'queued', 'repeated', 'delivered']);
		expect(await untold()).not.toContain(id);

		await removeCases(
			db,
			all.map((one) => one.id),
		);
		expect(await findHandoff(db, sent[1]!.handoffId)).toBeUndefined();
		expect(await db.selectFrom('notices').select('id').execute()).toEqual([]);
	});

	it('tries a failed notice again, and promises nobody while its address fails', async () => {
		const { sent, state, open, pass, kinds, untold } = await desk(kind);
		state.fault = new Error('not_in_channel');
		const all = [];
		for (let n = 0; n < 12; n++) all.push(await open(`c${n}`));
		expect(all.filter(({ delivered }) => delivered)).toEqual([]);
		const { id } = all[0]!;
		await pass(4 * MINUTE, MINUTE);
		expect(await untold()).toContain(id);
		state.fault = undefined;
		await pass(20 * MINUTE, 2 * MINUTE);
		expect(sent.flatMap(({ cases }) => cases)).toHaveLength(12);
		expect(await kinds(id)).toEqual(['opened', 'undelivered', 'delivered']);
		expect(await untold()).not.toContain(id);
	});

	it('sends a notice that a crash cut off', async () => {
		const { sent, state, open, pass } = await desk(kind);
		state.fault = 'hang';
		void open('a').catch(() => {});
		await expect.poll(() => state.tries).toBe(1);
		state.fault = undefined;
		await pass(LEASE_MS - 1);
		expect(sent).toEqual([]);
		await pass(1);
		expect(sent).toHaveLength(1);
	});

	it('raises an alarm for a queued notice that nobody is there to send', async () => {
		const { state, open, pass, kinds, events } = await desk(kind);
		await open('a');
		const { id } = await open('b');
		state.isPublished = false;
		await pass(10 * MINUTE, 2 * MINUTE);
		expect(await kinds(id)).toEqual(['opened', 'queued', 'undelivered']);
		expect(await events()).toContain('case_undelivered');
	});

	it('links to the inbox in what is sent while the workflow is unpublished', async () => {
		const { db, sent, open, sender } = await desk(kind);
		const url = 'https://n8n.example.com/webhook/holdpoint/inbox';
		await publishInbox(db, { url }, NOW);
		const dueAt = NOW + 60 * MINUTE;
		await open('a', [{ channel: 'slack', kind: 'reminder', address: '#support', dueAt }]);
		sent[0]!.at = 0;
		await sendDue(db, page, sender, () => dueAt, false);
		expect(sent.map(({ link }) => link!.split('?')[0])).toEqual([page, url]);
	});

	it('reminds of what nobody has taken, and then tells the second contact', async () => {
		const { db, sent, state, open, pass, kinds } = await desk(kind);
		const ids: string[] = [];
		for (const name of ['left', 'also left', 'claimed', 'decided']) {
			const to = { channel: 'slack', perMinute: 10 };
			const { id } = await open(name, [
				{ ...to, kind: 'reminder', address: '#support', dueAt: state.now + 60 * MINUTE },
				{ ...to, kind: 'escalation', address: '#boss', dueAt: state.now + 120 * MINUTE },
			]);
			ids.push(id);
			await pass(MINUTE);
		}
		const change = (at: number, set: object) =>
			db.updateTable('cases').set(set).where('id', '=', ids[at]!).execute();
		await change(2, { claimedBy: 'Reviewer' });
		await change(3, { status: 'rejected' });
		await pass(56 * MINUTE);
		await change(1, { claimedBy: 'Reviewer' });
		await pass(120 * MINUTE, 30 * MINUTE);
		expect(sent.slice(4).map(({ kind, address, cases }) => [kind, address, cases.length])).toEqual([
			['reminder', '#support', 2],
			['escalation', '#boss', 1],
		]);
		expect(await kinds(ids[0]!)).toEqual(['opened', 'delivered', 'reminded', 'escalated']);
		expect(await db.selectFrom('notices').select('id').where('dueAt', '>', 0).execute()).toEqual(
			[],
		);
	});

	it('shows a message that WhatsApp accepted and then dropped', async () => {
		const { db, sent, open, pass, kinds, untold } = await desk(kind);
		const { id } = await open('5511987654321');
		const error = 'Re-engagement message';
		await hearBounce(db, 'shop', { id: 'm1', to: '5511900001111', error }, NOW);
		expect(await untold()).toContain(id);
		await pass(MINUTE);
		expect(sent).toHaveLength(2);
		await hearBounce(db, 'shop', { id: 'a reply', to: '551187654321', error }, NOW);
		expect(await kinds(id)).toEqual(['opened', 'delivered', 'undelivered', 'delivered', 'unsent']);
		for (const messageId of ['m2', 'm3']) {
			await hearBounce(db, 'shop', { id: messageId, to: '5511900001111', error }, NOW);
			await pass(10 * MINUTE);
		}
		expect(sent).toHaveLength(3);
		expect(await untold()).toContain(id);
	});

	it('finds the case of a reply that did not arrive by the customer’s hidden ID', async () => {
		const { db, open, kinds } = await desk(kind);
		const key = { scope: 'shop', conversationId: '5511987654321' };
		await receiveMessage(db, { ...key, alias: '77@lid', text: () => 'Oi', forAgent: true }, NOW);
		const { id } = await open(key.conversationId);
		await hearBounce(db, 'shop', { id: 'a reply', to: '77@lid', error: 'Refused' }, NOW);
		expect(await kinds(id)).toContain('unsent');
	});

	it('quotes the last turns, and no draft', async () => {
		const { db, sent, open } = await desk(kind);
		const of = { scope: 'shop', conversationId: 'a' };
		const roles = [
			'customer',
			'agent',
			'customer',
			'person',
			'held',
			'customer',
			'agent',
			'customer',
		];
		const entries: any[] = roles.map((role, n) => ({ role, text: `${role} ${n}` }));
		await recordTurns(
			db,
			entries.map((entry) => ({ of, entry, at: NOW })),
		);
		await open('a');
		const text = JSON.stringify(slackMessage(sent[0]!));
		expect(text).toContain(
			'Agent: agent 1\\nCustomer: customer 2\\nTeam: person 3\\nCustomer: customer 5',
		);
		expect(text).not.toMatch(/customer 0|held 4/);
	});
});
