import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectToSmtp, sendByEmail, type SmtpAccount } from '../../lib/desk/channels/email';
import { LOOPBACK } from '../../scripts/host/ports';
import { newCase } from '../support/cases';

/** A key and its self-signed certificate, in one PEM text. */
function identity(name: string) {
	const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout - -subj /CN=mail -addext subjectAltName=${name}`;
	const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
	const at = pem.indexOf('-----BEGIN CERTIFICATE');
	return { key: pem.slice(0, at), cert: pem.slice(at) };
}

const trusted = identity(`IP:${LOOPBACK}`);
const untrusted = identity(`IP:${LOOPBACK}`);
const misnamed = identity('DNS:mail.example.com');
const authorities = getCACertificates();
setDefaultCACertificates([trusted.cert, misnamed.cert]);
afterAll(() => setDefaultCACertificates(authorities));

async function mailServer(security: SmtpAccount['security'], options: SMTPServerOptions) {
	const received: object[] = [];
	const server = new SMTPServer({
		secure: security === 'tls',
		// So that a password sent in the clear would be recorded.
		allowInsecureAuth: true,
		disableReverseLookup: true,
		closeTimeout: 50,
		onAuth({ username, password }, { secure }, done) {
			received.push({ password, secure });
			done(null, { user: username });
		},
		async onData(stream, { secure }, done) {
			received.push({ mail: await text(stream), secure });
			done();
		},
		...options,
	});
	await once(server.on('error', () => {}).listen(0, LOOPBACK), 'listening');
	onTestFinished(() => server.close());
	const { port } = server.server.address() as AddressInfo;
	const account = {
		host: LOOPBACK,
		port,
		security,
		user: 'a',
		password: 'b',
		from: 'a@example.com',
	};
	const notice: any = { language: 'en', cases: [newCase()], stored: true };
	return { received, account, send: () => sendByEmail(account, 'team@example.com', notice) };
}

describe.each(['starttls', 'tls'] as const)('under %s', (security) => {
	it('the login and the mail travel encrypted', async () => {
		const { send, received } = await mailServer(security, trusted);
		expect(await send()).toEqual({ messageId: expect.any(String) });
		expect(received).toEqual([
			{ password: 'b', secure: true },
			{ mail: expect.stringContaining('Subject: [Holdpoint]'), secure: true },
		]);
	});

	it("the credential's test signs in", async () => {
		const { account, received } = await mailServer(security, trusted);
		await (await connectToSmtp(account)).verify();
		expect(received).toEqual([{ password: 'b', secure: true }]);
	});

	it.each([
		['that nobody trusts', untrusted, /certificate is not trusted.*NODE_EXTRA_CA_CERTS/],
		['for another host', misnamed, /does not match certificate/],
	])('a certificate %s gets neither', async (_, certificate, message) => {
		const { send, received } = await mailServer(security, certificate);
		await expect(send()).rejects.toThrow(message);
		expect(received).toEqual([]);
	});
});

it.each([
	['starttls', { disabledCommands: ['STARTTLS'] }, /STARTTLS/],
	['tls', { secure: false }, /Set the credential's Security to STARTTLS/],
] as const)('%s never falls back to the clear', async (security, options, message) => {
	const { send, received } = await mailServer(security, { ...trusted, ...options } as any);
	await expect(send()).rejects.toThrow(message);
	expect(received).toEqual([]);
});
