import { afterAll, beforeAll, expect, it } from 'vitest';
import { sendByEmail, type SmtpAccount } from '../../lib/desk/channels/email';
import type { Notice } from '../../lib/records/cases/notices/notice';
import { LOOPBACK } from '../../scripts/host/ports';
import { Mailbox, MICROSOFT_APP, SMTP_LOGIN } from '../../scripts/stand-ins/mailbox';
import { newCase } from '../support/cases';

const mailbox = new Mailbox();
beforeAll(() => mailbox.listen());
afterAll(() => mailbox.close());

const notice: Notice = {
	handoffId: 'h',
	language: 'en',
	cases: [newCase()],
	turns: [{ role: 'agent', text: 'Which order?' }],
	stored: true,
};

async function send(to: string, more: Partial<SmtpAccount> = {}) {
	const server = { host: LOOPBACK, port: mailbox.smtpPort, security: 'none' } as const;
	await sendByEmail({ ...server, from: 'Shop <agent@shop.example>', ...more }, to, notice);
	return mailbox.mails.at(-1)!;
}

it('greets with a domain, does not look like an auto-reply, and quotes the last turns', async () => {
	const mail = await send('a@example.com');
	expect(mail.greeting).toBe('shop.example');
	expect(mail.parsed.headers.has('auto-submitted')).toBe(false);
	for (const body of [mail.text, mail.html]) expect(body).toContain('Agent: Which order?');
	const named = await send('a@example.com', { hostName: 'n8n.shop.example' });
	expect(named.greeting).toBe('n8n.shop.example');
});

it('is not delivered if one address is refused, and says which is left to try', async () => {
	mailbox.unknownRecipients.add('approver@example.com');
	await expect(send('approver@example.com, archive@example.com')).rejects.toMatchObject({
		message: 'The mail server refused approver@example.com',
		advice: { remaining: 'approver@example.com' },
	});
});

it('signs in to Microsoft 365 as an app', async () => {
	const app = {
		authentication: 'microsoft',
		user: SMTP_LOGIN.user,
		loginUrl: mailbox.url,
		...MICROSOFT_APP,
	} as const;
	expect((await send('oauth@example.com', app)).to).toEqual(['oauth@example.com']);
	await expect(send('a@example.com', { ...app, clientSecret: 'x' })).rejects.toThrow('AADSTS');
	await expect(send('a@example.com', { ...app, user: 'other' })).rejects.toThrow(
		'service principal',
	);
});
