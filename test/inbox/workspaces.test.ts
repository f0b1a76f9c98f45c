import { describe, expect, it } from 'vitest';
import { answerClick } from '../../lib/desk/inbox/slack-clicks';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { exportCases } from '../../lib/desk/review/export';
import { pruneStore } from '../../lib/desk/review/retention';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { findCase } from '../../lib/records/cases/find';
import { listCases } from '../../lib/records/cases/finding/list';
import { judgeSending } from '../../lib/records/cases/handoff/outcome';
import { publishInbox, readWorkspaces, withdrawInbox } from '../../lib/records/cases/workspaces';
import { writeSetting } from '../../lib/store/settings';
import type { Store } from '../../lib/store/store';
import { creditVerdict, HOUR, newCase, NOW, open, send } from '../support/cases';
import { deskOn } from '../support/desk';
import { freshStore, STORE_KINDS } from '../support/store';

const inbox = (id: string, ...workspace: string[]) => ({
	id,
	workspace,
	url: `https://n8n.example.com/webhook/${id}/inbox`,
});
const credit = (scope: string) => newCase([creditVerdict()], { scope, question: `Of ${scope}` });

describe.each(STORE_KINDS)('workspaces on %s', (kind) => {
	async function withCases() {
		const db = await freshStore(kind);
		const ids = [];
		for (const scope of ['a', 'b', 'test:b', 'stray']) ids.push(await open(db, credit(scope)));
		return { db, ids };
	}
	async function seenBy(db: Store, one: ReturnType<typeof inbox>) {
		const scopes = (await readWorkspaces(db)).scopesOf(one);
		const cases = await listCases(db, { status: 'open', scopes }, { offset: 0, limit: 9 }, NOW);
		return cases.map(({ scope }) => scope).sort();
	}

	it('shows all in a lone inbox, and nothing unclear once there are two', async () => {
		const { db } = await withCases();
		const [first, second] = [inbox('first'), inbox('second', 'b')];
		await publishInbox(db, first, NOW);
		expect(await seenBy(db, first)).toHaveLength(4);
		expect((await send(db, [credit('lone')])).unclearScope).toBeUndefined();

		await publishInbox(db, second, NOW + 1);
		expect([await seenBy(db, first), await seenBy(db, second)]).toEqual([[], ['b', 'test:b']]);
		const workspaces = await readWorkspaces(db);
		expect([first, second].map((one) => workspaces.hasRival(one))).toEqual([true, false]);
		expect([first, second].map((one) => workspaces.servesLinks(one, 'a'))).toEqual([true, false]);
		expect([first, second].map((one) => workspaces.servesLinks(one, 'b'))).toEqual([false, true]);
		const sent = await send(db, [credit('new')]);
		expect(sent.link).toContain(first.url);
		expect(judgeSending(sent, 0, false, 'en').warning).toContain('Put "new" in the Workspace');

		await withdrawInbox(db, second, NOW + 2);
		expect(await seenBy(db, first)).toEqual(['a', 'lone', 'new', 'stray']);
		expect((await send(db, [credit('later')])).link).toContain(first.url);
	});

	it('gives a scope that two inboxes name to neither', async () => {
		const { db } = await withCases();
		const both = [inbox('first', 'a', 'b'), inbox('copy', 'b', 'stray')];
		for (const one of both) await publishInbox(db, one, NOW);
		expect([await seenBy(db, both[0]!), await seenBy(db, both[1]!)]).toEqual([['a'], ['stray']]);
		expect((await readWorkspaces(db)).isUnclear('b')).toBe(true);
	});

	it('reads the first release’s setting, and keeps that inbox first', async () => {
		const { db } = await withCases();
		const old = inbox('old');
		await writeSetting(db, 'inbox', { url: old.url, slackApp: 'app' });
		expect((await readWorkspaces(db)).inboxFor('a')).toMatchObject({ slackApp: 'app' });
		await publishInbox(db, inbox('second'), NOW);
		await publishInbox(db, old, NOW + 1);
		expect((await readWorkspaces(db)).inboxFor('a')?.url).toBe(old.url);
		await withdrawInbox(db, inbox('second'), NOW + 2);
		expect(await seenBy(db, old)).toHaveLength(4);
	});

	it('lets no page or Slack click decide another’s case', async () => {
		const { db, ids } = await withCases();
		const page = await deskOn(db, { scopes: ['a'] }).tab(`view=case&id=${ids[1]}`);
		expect(page.status).toBe(404);
		for (const filter of ['', '&scope=b', '&q=of', '&show=settled'])
			expect(
				(await deskOn(db, { scopes: ['a'] }).tab(`view=cases&id=${filter}`)).body,
			).not.toContain(ids[1]);
		for (const value of ids.slice(0, 2)) {
			const actions = [{ action_id: 'approved', value }];
			const payload = JSON.stringify({ type: 'block_actions', user: { id: 'U1' }, actions });
			const body = Buffer.from(new URLSearchParams({ payload }).toString());
			const slack = { account: { accessToken: 'unused' }, approvers: [], scopes: ['a'] };
			await answerClick(db, body, slack, NOW);
		}
		expect(await exportCases(db)).toMatchObject([
			{ scope: 'a', decidedVia: 'slack', nameSource: 'signed_in', result: 'unknown' },
		]);
		expect(await exportCases(db, { scopes: ['b'] })).toEqual([]);
	});

	it('keeps each scope’s records for its own time', async () => {
		const { db, ids } = await withCases();
		for (const id of ids)
			await decideCase(db, id, { choice: 'rejected', reason: 'No', by: 'R', via: 'link' }, NOW);
		await changeReviewSettings(db, {}, { retentionDays: 10 });
		await changeReviewSettings(db, { scope: 'a' }, { retentionDays: 100 });
		await changeReviewSettings(db, { scope: 'b' }, { retentionDays: 1 });
		const leftAfter = async (days: number, workspace?: string[]) => {
			await pruneStore(db, NOW + days * 24 * HOUR, workspace);
			return (await exportCases(db)).map(({ scope }) => scope).sort();
		};
		expect(await leftAfter(20, ['a'])).toHaveLength(4);
		expect(await leftAfter(2)).toEqual(['a', 'stray']);
		expect(await leftAfter(20)).toEqual(['a']);
		expect(await findCase(db, ids[0]!)).toBeDefined();
	});
});
