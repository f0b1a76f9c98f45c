// A real SMTP server that delivers to memory, with a page to read the mail on.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';
import { LOOPBACK } from '../host/ports';
import { waitFor } from '../host/wait';
import { type HttpAnswer, type HttpRequest, HttpStandIn } from './http';
import { escapeHtml, htmlPage } from './page';

export const SMTP_LOGIN = { user: 'holdpoint', password: 'local-mailbox' };

export const MICROSOFT_APP = { tenantId: 'tenant', clientId: 'app', clientSecret: 'local-secret' };
const OAUTH_TOKEN = 'stand-in-oauth-token';

export interface Mail {
	/** The name that the client greeted with. */
	greeting: string;
	/** The envelope's recipients. */
	to: string[];
	subject: string;
	text: string;
	html: string;
	/** The addresses in its plain text. */
	links: string[];
	raw: string;
	parsed: ParsedMail;
	/** Its HTML as a page, where a browser can click the links. They open a new tab. */
	url: string;
}

function smtpError(responseCode: number, message: string): Error {
	return Object.assign(new Error(message), { responseCode });
}

export class Mailbox extends HttpStandIn {
	readonly mails: Mail[] = [];
	smtpPort = 0;
	/** While set: never greet, refuse each recipient, or take the mail and never confirm it. */
	fault?: 'hang' | 'refuse' | 'hang-after-data';
	readonly unknownRecipients = new Set<string>();

	private readonly smtp = new SMTPServer({
		disabledCommands: ['STARTTLS'],
		allowInsecureAuth: true,
		authOptional: true,
		authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
		disableReverseLookup: true,
		closeTimeout: 50,
		onConnect: (_session, done) => {
			if (this.fault !== 'hang') done();
		},
		onAuth: ({ username, password, accessToken }, _session, done) => {
			const isProven = password === SMTP_LOGIN.password || accessToken === OAUTH_TOKEN;
			const known = username === SMTP_LOGIN.user && isProven;
			const words = accessToken
				? '5.7.3 Authentication unsuccessful'
				: 'Wrong user name or password';
			done(known ? null : smtpError(535, words), { user: username });
		},
		onRcptTo: ({ address }, _session, done) => {
			const refused = this.fault === 'refuse' || this.unknownRecipients.has(address);
			done(refused ? smtpError(550, 'Mailbox unavailable') : null);
		},
		onData: (stream, session, done) => {
			this.deliver(stream, session).then(() => this.fault === 'hang-after-data' || done(), done);
		},
	});

	override async listen(port = 0, smtpPort = 0): Promise<this> {
		// A client that is killed in mid-session is an error event here, and no fault of the mailbox.
		this.smtp.on('error', () => {});
		await once(this.smtp.listen(smtpPort, LOOPBACK), 'listening');
		this.smtpPort = (this.smtp.server.address() as AddressInfo).port;
		return super.listen(port);
	}

	override async close(): Promise<void> {
		await Promise.all([new Promise<void>((resolve) => this.smtp.close(resolve)), super.close()]);
	}

	/** The mails with `text` in a recipient, the subject or the plain text. */
	containing(text: string): Mail[] {
		return this.mails.filter((mail) =>
			[...mail.to, mail.subject, mail.text].join('\n').includes(text),
		);
	}

	waitForMail(text = '', timeoutMs?: number): Promise<Mail> {
		return waitFor(`a mail with "${text}"`, () => this.containing(text).at(-1), timeoutMs);
	}

	private async deliver(stream: SMTPServerDataStream, session: SMTPServerSession): Promise<void> {
		const to = session.envelope.rcptTo.map(({ address }) => address);
		const raw = await buffer(stream);
		const parsed = await simpleParser(raw);
		const { subject = '', text = '' } = parsed;
		this.mails.push({
			greeting: session.hostNameAppearsAs,
			to,
			subject,
			text,
			html: parsed.html || (parsed.textAsHtml ?? ''),
			links: text.match(/https?:\/\/[^\s<>]+/g) ?? [],
			raw: raw.toString(),
			parsed,
			url: `${this.url}/${this.mails.length}/body`,
		});
	}

	protected handle({ path, body }: HttpRequest): HttpAnswer {
		if (path === `/${MICROSOFT_APP.tenantId}/oauth2/v2.0/token`) return tokenFor(body);
		const [, index = '', part] = path.split('/');
		if (index === '') return this.listPage();
		const mail = this.mails[Number(index)];
		if (!mail) return { status: 404, body: 'No such mail.' };
		if (part === 'body') return sandboxed(mail.html);
		const files = mail.parsed.attachments.map(({ filename }) => filename).join(', ');
		const note = `To ${mail.to.join(', ')}${files && ` · Attached: ${files}`}`;
		const frame = `<p><a href="/">All mail</a></p><iframe title="Mail" src="/${Number(index)}/body"></iframe>`;
		return htmlPage(mail.subject, note, frame);
	}

	private listPage(): HttpAnswer {
		const entries = this.mails.map(
			({ subject, to }, index) =>
				`<article><h2><a href="/${index}">${escapeHtml(subject || '(no subject)')}</a></h2>` +
				`<small>To ${escapeHtml(to.join(', '))}</small></article>`,
		);
		const note = 'A local mailbox. No mail leaves this machine.';
		return htmlPage('Mailbox', note, entries.reverse().join(''));
	}
}

/** As Microsoft's login answers an app. */
function tokenFor(form: unknown): HttpAnswer {
	const { client_secret: secret, scope } = Object(form) as Record<string, string>;
	return secret === MICROSOFT_APP.clientSecret && scope === 'https://outlook.office365.com/.default'
		? { body: { token_type: 'Bearer', expires_in: 3599, access_token: OAUTH_TOKEN } }
		: {
				status: 401,
				body: { error_description: 'AADSTS7000215: Invalid client secret provided.' },
			};
}

/** As a mail client shows it: no script, nothing fetched, and links open a tab of their own. */
function sandboxed(html: string): HttpAnswer {
	return {
		headers: {
			'content-type': 'text/html; charset=utf-8',
			'content-security-policy':
				"sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; " +
				"style-src 'unsafe-inline'; img-src data:",
		},
		body: `${html}<base target="_blank">`,
	};
}
