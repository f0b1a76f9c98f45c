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

const { publishExample, standIns, client, mailbox, recorder } = useHarness();

const linkAbout = async (text) =>
	(await mailbox.waitForMail(text)).links.find((link) => link.includes('/webhook'))!;

async function play(step, workflow) {
	const replies: string[] = [];
	const say = (who, words) => void (who === 'Agent' && replies.push(words));
	const check = (holds, claim) => expect(holds, claim).toBe(true);
	const tour = { ...standIns, workflow, id: unique(), number: '48213', isScripted: true };
	await step.play({ ...tour, say, check, linkAbout });
	return replies;
}

test('the chat example answers ten turns, learns an answer, and agrees with its backtest', async () => {
	stockShop(recorder);
	const workflow = await publishExample('chat-agent');
	const shipping = 'Standard shipping costs $6.90 and takes 3 to 5 business days.';
	expect(await play(chatStep, workflow)).toEqual([
		'Hello! How can I help you?',
		shipping,
		shipping,
		"I don't have reliable information on that, so I'm passing your question to someone on our team.",
		'We wrap gifts for free.\n\nWhat is the order number?',
		'Your order is delivered.',
		'I have refunded $20.',
		'I have asked our team to approve that refund.',
		expect.stringMatching(
			/^Our team has approved .* it is done: the amount is \S*\$150\.00\.\n\nYou're welcome!$/,
		),
		"Of course. I'm passing you to someone on our team.",
	]);
	expect(mailbox.mails).toHaveLength(3);
	expect(await play(learningStep, workflow)).toEqual([
		'Não tenho uma informação segura sobre isso, então vou passar sua pergunta para alguém da nossa equipe.',
		'Sim, temos uma loja física em Recife, no centro.',
	]);

	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-backtest-'));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	const report = readFileSync(await backtestOf(client, workflow.saved, folder), 'utf8');
	expect(report).toContain('0 of 9 replies would have been held back');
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
