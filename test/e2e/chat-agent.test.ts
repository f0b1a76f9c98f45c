// The tour's chats, with every message that the customer gets.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { stockShop } from '../../scripts/demo/shop';
import chatStep from '../../scripts/demo/tour/10-chat';
import learningStep from '../../scripts/demo/tour/20-learning';
import { backtestOf } from '../../scripts/host/backtest';
import { answer, argumentField } from '../../scripts/host/case-page';
import { unique, useHarness } from './support/harness';

const { publishExample, standIns, client, mailbox, recorder, model } = useHarness();

const linkAbout = async (text) =>
	(await mailbox.waitForMail(text)).links.find((link) => link.includes('/webhook'))!;

async function play(step, workflow) {
	const replies: string[] = [];
	const say = (who, words) => void (who === 'Agent' && replies.push(words));
	const check = (holds, claim) => expect.soft(holds, claim).toBe(true);
	const tour = { ...standIns, workflow, id: unique(), number: '48213', isScripted: true };
	await step.play({ ...tour, say, check, linkAbout }).catch((error) => replies.push(String(error)));
	return replies;
}

test('the chat example answers ten turns, learns an answer, and agrees with its backtest', async () => {
	stockShop(recorder);
	const workflow = await publishExample('chat-agent');
	expect.soft(await play(chatStep, workflow)).toEqual([]);
	expect.soft(mailbox.mails.map(({ parsed }) => parsed.text)).toEqual([]);
	expect.soft(await play(learningStep, workflow)).toEqual([]);
	console.log(
		model.turns.at(-1).prompt,
		'\n=====\n',
		model.turns.find(({ user }) => user.includes('Thank'))?.prompt,
	);

	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-backtest-'));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const report = readFileSync(await backtestOf(client, workflow.saved, folder), 'utf8');
	(await import('node:fs')).writeFileSync('/tmp/backtest.html', report);
	expect(report).toContain('1 of 2 writes would have asked a person');
});

test('the example of a write runs a small credit, and a large one as a person lowers it', async () => {
	const workflow = await publishExample('guard-a-write');
	const customer = unique();
	await workflow.run({ customer, amount: 20 });
	const waiting = await workflow.run({ customer, amount: 250 });
	const link = await linkAbout(customer);
	await answer(link, { [await argumentField(link, '250')]: '120' });
	await workflow.finished(waiting);
	expect(recorder.received('/credits', customer).map(({ body }) => body)).toEqual([
		{ customer, amount: 20 },
		{ customer, amount: 120 },
	]);
});
