import { Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import { messageOf } from '../../core/errors';
import { withinTime } from '../../core/time/within';
import type { Fields } from '../../core/values/json';
import {
	CHANNEL_TIMEOUT_MS,
	NOT_TAKEN,
	type Notice,
	NotSent,
} from '../../records/cases/notices/notice';
import { emailMessage } from './email-message';
import { forgetMicrosoftTokens, type MicrosoftApp, microsoftToken } from './microsoft-token';

/** Most servers take 25 MB, and encoding adds a third. */
export const MAX_ATTACHED_BYTES = 15_000_000;
/** For one mail, with its files. */
export const EMAIL_LIMIT_MS = 60_000;
const MESSAGE_TOO_LARGE = 552;

/** OpenSSL's and Microsoft's words for these do not say what to change. */
const HINTS: [RegExp, string][] = [
	[
		/self.signed|unable to (?:verify|get)/i,
		"The mail server's certificate is not trusted. If it is your own, name its authority's file in NODE_EXTRA_CA_CERTS.",
	],
	[
		/wrong version number|packet length too long/i,
		"The mail server does not begin with TLS on this port. Set the credential's Security to STARTTLS.",
	],
	[
		/535 5\.7\.(?:3|139) /,
		'Microsoft 365 refused the login. It needs an app with admin consent for SMTP.SendAsApp, whose service principal in Exchange has access to the mailbox, and SMTP AUTH turned on for that mailbox.',
	],
];

export interface SmtpAccount extends MicrosoftApp {
	host: string;
	port: number;
	security: 'tls' | 'starttls' | 'none';
	authentication?: 'password' | 'microsoft';
	user?: string;
	password?: string;
	from: string;
	/** What to greet the server with. */
	hostName?: string;
}

export interface Attachment {
	filename: string;
	contentType?: string;
	/** Absent when the file could not be read. */
	content?: Buffer;
}

export async function connectToSmtp(account: SmtpAccount, socket?: Socket): Promise<Transporter> {
	const { host, port, security, user, password, from, hostName } = account;
	const auth =
		account.authentication === 'microsoft'
			? { type: 'OAuth2' as const, user, accessToken: await microsoftToken(account) }
			: { user, pass: password };
	const { createTransport } = await import('nodemailer');
	return createTransport({
		host,
		port,
		socket,
		// A container's name is no domain, and relays refuse the [127.0.0.1] that stands in for it.
		name: hostName?.trim() || /@([a-z\d.-]+)>?\s*$/i.exec(from)?.[1],
		secure: security === 'tls',
		requireTLS: security === 'starttls',
		ignoreTLS: security === 'none',
		auth: user ? auth : undefined,
		dnsTimeout: CHANNEL_TIMEOUT_MS,
		connectionTimeout: CHANNEL_TIMEOUT_MS,
		greetingTimeout: CHANNEL_TIMEOUT_MS,
		socketTimeout: CHANNEL_TIMEOUT_MS,
		disableFileAccess: true,
		disableUrlAccess: true,
	});
}

export function explainSmtpError(error: unknown): unknown {
	if ((error as { code?: unknown }).code === 'EAUTH') forgetMicrosoftTokens();
	const hint = HINTS.find(([pattern]) => pattern.test(messageOf(error)))?.[1];
	return hint ? new Error(hint, { cause: error }) : error;
}

export async function sendByEmail(
	account: SmtpAccount,
	to: string,
	notice: Notice,
	files: readonly Attachment[] = [],
): Promise<Fields> {
	if (/[\r\n]/.test(to)) throw new Error('The address has a line break in it.');
	const send = async (attachments: Attachment[]): Promise<Fields> => {
		const notAttached = files
			.filter((file) => !attachments.includes(file))
			.map((file) => file.filename);
		// nodemailer times only silence, and cannot be told to hang up. So the socket is ours.
		const socket = new Socket();
		const transport = await connectToSmtp(account, socket);
		const sending = transport.sendMail({
			from: account.from,
			to,
			...emailMessage(notice, notAttached),
			attachments,
		}) as Promise<{ messageId: string; rejected: string[] }>;
		const sent = await withinTime(EMAIL_LIMIT_MS, NOT_TAKEN, () => sending).finally(() =>
			socket.destroy(),
		);
		if (sent.rejected.length === 0) return { messageId: sent.messageId };
		// Any of them may be the one who approves.
		const remaining = sent.rejected.join(', ');
		throw new NotSent(`The mail server refused ${remaining}`, { remaining });
	};

	let room = MAX_ATTACHED_BYTES;
	const fitting = files.filter(({ content }) => {
		if (!content || content.length > room) return false;
		room -= content.length;
		return true;
	});
	try {
		return await send(fitting);
	} catch (error) {
		const { responseCode, message } = error as { responseCode?: number; message: string };
		if (error instanceof NotSent) throw error;
		const tooLarge = responseCode === MESSAGE_TOO_LARGE || /size/i.test(message);
		if (tooLarge && fitting.length > 0) return await send([]);
		throw explainSmtpError(error);
	}
}
