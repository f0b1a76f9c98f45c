import http from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { sendToSlack, slackAppOf, updateInSlack } from '../../lib/desk/channels/slack';
import { updateSlackMessages } from '../../lib/desk/inbox/slack-updates';
import { setClaim } from '../../lib/records/cases/ending/claim';
import type { Sender } from '../../lib/records/cases/notices/notice';
import { Slack, SLACK_TOKEN, slackError } from '../../scripts/stand-ins/slack';
import { buttonsOf } from '../../scripts/stand-ins/slack-blocks';
import { creditVerdict, newCase, NOW, send } from '../support/cases';
import { freshStore } from '../support/store';

const slack = new Slack();
beforeAll(() => slack.listen());
afterAll(() => slack.close());

const link = 'https://n8n.example.com/webhook-waiting/1';

/** Returns the message, and how many calls it took. */
async function post(count: number, question: string) {
	const account = { accessToken: SLACK_TOKEN, signingSecret: 'secret', baseUrl: slack.apiUrl };
	const cases = Array.from({ length: count }, (_, at) => {
		const one = newCase([creditVerdict({ amount: 900, memo: 'm'.repeat(200) })]);
		return { ...one, id: `c${at}`, brief: { asked: question, did: question, collected: question } };
	});
	const inbox = { slackApp: slackAppOf(account) };
	const before = slack.calls.length;
	await sendToSlack(account, '#cases', { language: 'pt', cases, link, stored: true, inbox } as any);
	return { ...slack.messages.at(-1)!, calls: slack.calls.length - before };
}

it.each([
	[1, '注文'],
	[1, '"\n'],
	[4, 'ação '],
	[10, 'x'],
	[50, '😀'],
])('%i long cases of %j, with buttons, fit in one message', async (count, text) => {
	const { calls, links, blocks } = await post(count, text.repeat(4000));
	expect([calls, links]).toEqual([1, [link]]);
	const shown = blocks.flatMap(buttonsOf).filter(({ action_id }) => action_id === 'approved');
	const hidden = /e mais (\d+)/.exec(JSON.stringify(blocks))?.[1] ?? 0;
	expect(shown.length).toBeGreaterThanOrEqual(Math.min(count, 4));
	expect(shown.length + Number(hidden)).toBe(count);
});

it('sends a shorter message where Slack still finds it too long', async () => {
	slack.nextFaults.push(slackError('msg_blocks_too_long'));
	const { calls, links, blocks } = await post(10, 'x'.repeat(4000));
	expect([calls, links]).toEqual([2, [link]]);
	expect(JSON.stringify(blocks).length).toBeLessThanOrEqual(4000);
});

it('does not repeat a call that may have posted', async () => {
	const before = slack.calls.length;
	slack.nextFaults.push(slackError('fatal_error'));
	await expect(post(1, 'Hello')).rejects.toThrow('Slack answered fatal_error');
	expect(slack.calls).toHaveLength(before + 1);
});

it('leaves no buttons on a settled case whose update is too long', async () => {
	const { channel, ts } = await post(1, 'x'.repeat(4000));
	const cases = [{ ...newCase(), status: 'expired' }];
	slack.nextFaults.push(slackError('msg_blocks_too_long'));
	const account = { accessToken: SLACK_TOKEN, baseUrl: slack.apiUrl };
	await updateInSlack(account, { channel, ts }, { language: 'en', cases, stored: true } as any);
	expect(slack.messages.at(-1)!.blocks.flatMap(buttonsOf)).toEqual([]);
});

it('calls through the global agent, where n8n puts its proxy', async () => {
	const connect = vi.spyOn(http.globalAgent as any, 'addRequest');
	await post(1, 'Hello');
	expect(connect).toHaveBeenCalledOnce();
});

it('shows a claim in the message, until the case is put back', async () => {
	const db = await freshStore('sqlite');
	const account = { accessToken: SLACK_TOKEN, signingSecret: 'secret', baseUrl: slack.apiUrl };
	const one = newCase();
	const sender: Sender = { channel: 'slack', send: (it) => sendToSlack(account, '#cases', it) };
	await send(db, [one], [sender]);
	await updateSlackMessages(db, 'inbox', account, NOW);
	for (const claimed of [true, false]) {
		await setClaim(db, one.id, { by: 'Reviewer', claimed }, NOW);
		await updateSlackMessages(db, 'inbox', account, NOW);
		expect(JSON.stringify(slack.messages.at(-1)).includes('Claimed by Reviewer')).toBe(claimed);
	}
});
