import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../lib/core/language';
import { emailMessage } from '../../lib/desk/channels/email-message';
import { slackMessage } from '../../lib/desk/channels/slack-message';
import { publicCase } from '../../lib/records/cases/account/public-case';
import { creditVerdict, newCase, verdict } from '../support/cases';

const link = `https://n8n.example.com/webhook-waiting/1/a?handoff=b&signature=${'f'.repeat(64)}`;
const noticeOf = (cases: any[], language: any = 'en') => ({
	handoffId: 'h',
	language,
	cases,
	link,
	stored: true,
});

it('stays within Slack’s limits with the link whole, whatever the size', async () => {
	const length = fc.constantFrom(0, 1, 149, 700, 2999, 3001, 30_000);
	await fc.assert(
		fc.property(
			fc.integer({ min: 1, max: 50 }),
			fc.tuple(length, length, length, length, length),
			fc.constantFrom(...LANGUAGES),
			(count, lengths, language) => {
				const [asked, did, why, collected, notDone] = lengths.map(
					(n) => '😀a'.repeat(n).slice(0, 3 * Math.ceil(n / 3)) || undefined,
				);
				const one = { ...newCase(), brief: { asked, did, why, collected, notDone } };
				const { blocks } = slackMessage(noticeOf(Array(count).fill(one), language)) as any;
				expect(blocks.length).toBeLessThanOrEqual(50);
				for (const { type, text } of blocks.filter((block: any) => block.text)) {
					expect(text.text.length).toBeLessThanOrEqual(type === 'header' ? 150 : 3000);
					expect(text.text).not.toBe('');
					expect(text.text.isWellFormed()).toBe(true);
				}
				expect(blocks.find((block: any) => block.type === 'actions').elements.at(-1).url).toBe(
					link,
				);
			},
		),
		{ seed: 1, numRuns: 60 },
	);
});

it('marks a cut, and cuts the long field rather than the reason', () => {
	const one = newCase(undefined, { question: 'x'.repeat(9000) });
	const text = JSON.stringify(slackMessage(noticeOf([one, one, one])));
	expect(text).toContain('x… [cut]');
	expect(text).toContain('Nothing was found.');
});

it('masks a value that only the item names, in the arguments and the draft too', () => {
	const known = { fields: { cpf: '123.456.789-09' }, draft: 'Your CPF is 123.456.789-09' };
	const request = { maskedFields: ['cpf'] };
	const args = { amount: 900, memo: 'for 123.456.789-09' };
	const action = newCase([creditVerdict(args)], request, known);
	const approved = {
		...action,
		status: 'approved',
		decision: { choice: 'approved', by: 'Reviewer', at: 0, args },
	};
	for (const one of [
		action,
		approved,
		newCase([verdict({ guard: 'answerCheck' })], request, known),
	] as any[]) {
		const shown = JSON.stringify([slackMessage(noticeOf([one]), true), publicCase(one)]);
		expect(shown).toContain('••••');
		expect(shown).not.toContain('123.456');
	}
});

const hostile = '<!channel> <@U1> *bold* <img src=x onerror=alert(1)>\r\nBcc: other@example.com';

it('keeps a customer’s text out of Slack’s markup', () => {
	const message = slackMessage(noticeOf([newCase(undefined, { question: hostile })]));
	const parsed = JSON.stringify(message.blocks).match(/"type":"mrkdwn","text":"[^"]*"/g);
	expect(parsed?.join()).not.toContain('bold');
	expect(JSON.stringify(message)).not.toMatch(/<[!@]/);
	expect(message.text).not.toContain('<');
});

it('keeps a customer’s text out of a mail’s markup and headers', () => {
	const { subject, html } = emailMessage(noticeOf([newCase(undefined, { question: hostile })]));
	expect(subject).not.toMatch(/[\r\n]/);
	expect(html).not.toContain('<img');
	expect(html).toContain('&lt;img src=x');
});
