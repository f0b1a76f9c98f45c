import type {
	ICredentialDataDecryptedObject,
	ICredentialsDecrypted,
	INodeCredentialDescription,
	INodeCredentialTestResult,
} from 'n8n-workflow';
import { messageOf, SettingsError } from '../../../lib/core/errors';
import { isFields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import type { GoogleAccount } from '../../../lib/sources/tables/google/account';
import { SHEETS_URL, TOKEN_URL } from '../../../lib/sources/tables/google/address';
import { DEFAULT_TIMEOUT_SECONDS } from '../../../lib/sources/tables/limits';

const TYPES: Record<string, string> = {
	serviceAccount: 'holdpointSheetsServiceAccountApi',
	// eslint-disable-next-line @n8n/community-nodes/no-hardcoded-secrets -- the name of a credential type
	oAuth2: 'holdpointSheetsOAuth2Api',
	apiKey: 'holdpointSheetsKeyApi',
};

/** For a node's `credentials`. `show` holds any further condition for them to apply. */
export function sheetCredentials(
	show: Record<string, string[]> = {},
): INodeCredentialDescription[] {
	return Object.entries(TYPES).map(([authentication, name]) => ({
		name,
		required: true,
		testedBy: 'testSheetsCredential',
		displayOptions: {
			show: { ...show, source: ['googleSheets'], authentication: [authentication] },
		},
	}));
}

function toAccount(type: string, data: ICredentialDataDecryptedObject = {}): GoogleAccount {
	const text = (name: string): string => readText(data[name]) ?? '';
	const sheetsUrl = text('apiUrl') || SHEETS_URL;
	const urls = { sheetsUrl, tokenUrl: text('accessTokenUrl') || TOKEN_URL };
	if (type === TYPES.serviceAccount) {
		return {
			kind: 'serviceAccount',
			...urls,
			email: text('email'),
			privateKey: text('privateKey'),
		};
	}
	if (type === TYPES.oAuth2) {
		const tokens: unknown = data.oauthTokenData;
		const refreshToken = (isFields(tokens) && readText(tokens.refresh_token)) || '';
		const client = { clientId: text('clientId'), clientSecret: text('clientSecret') };
		return { kind: 'oAuth2', ...urls, ...client, refreshToken };
	}
	if (!text('apiKey')) throw new SettingsError("The credential's API Key is empty.");
	return { kind: 'apiKey', sheetsUrl, apiKey: text('apiKey') };
}

export async function readAccount(
	context: { getCredentials(type: string): Promise<ICredentialDataDecryptedObject> },
	authentication: unknown,
): Promise<GoogleAccount> {
	const type = TYPES[readText(authentication) ?? 'serviceAccount'] ?? '';
	const data = await context.getCredentials(type).catch((error: unknown) => {
		throw new SettingsError(`Select a Google Sheets credential. (${messageOf(error)})`);
	});
	return toAccount(type, data);
}

export async function testSheetsCredential({
	type,
	data,
}: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
	try {
		const { checkAccount } = await import('../../../lib/sources/tables/google/sheets.js');
		await checkAccount(toAccount(type, data), DEFAULT_TIMEOUT_SECONDS * 1000);
		return { status: 'OK', message: 'Google Sheets accepts this credential.' };
	} catch (error) {
		return { status: 'Error', message: messageOf(error) };
	}
}
