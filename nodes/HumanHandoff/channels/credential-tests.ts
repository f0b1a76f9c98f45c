import type { ICredentialsDecrypted, INodeCredentialTestResult } from 'n8n-workflow';
import { messageOf } from '../../../lib/core/errors';
import { type ChatwootAccount, checkChatwoot } from '../../../lib/desk/channels/chatwoot';
import {
	connectToSmtp,
	explainSmtpError,
	type SmtpAccount,
} from '../../../lib/desk/channels/email';

const MIN_SECRET_LENGTH = 16;

export async function testSmtp({
	data,
}: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
	try {
		const transport = await connectToSmtp(data as unknown as SmtpAccount);
		await transport.verify().finally(() => transport.close());
		return { status: 'OK', message: 'Connected' };
	} catch (error) {
		return { status: 'Error', message: messageOf(explainSmtpError(error)) };
	}
}

export async function testChatwoot({
	data,
}: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
	try {
		await checkChatwoot(data as unknown as ChatwootAccount);
		return { status: 'OK', message: 'Connected' };
	} catch (error) {
		return { status: 'Error', message: messageOf(error) };
	}
}

export function testWebhookSecret({
	data,
}: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
	const longEnough = typeof data?.secret === 'string' && data.secret.length >= MIN_SECRET_LENGTH;
	return Promise.resolve(
		longEnough
			? { status: 'OK', message: 'The secret is long enough' }
			: { status: 'Error', message: `Use a secret of at least ${MIN_SECRET_LENGTH} characters` },
	);
}
