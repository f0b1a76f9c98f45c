import { createPrivateKey } from 'node:crypto';
import { gaxios, JWT, OAuth2Client } from 'google-auth-library';
import { SettingsError } from '../../../core/errors';
import { READ_ONLY_SCOPE } from './address';

export type GoogleAccount = { sheetsUrl: string } & (
	| { kind: 'apiKey'; apiKey: string }
	| { kind: 'serviceAccount'; tokenUrl: string; email: string; privateKey: string }
	| {
			kind: 'oAuth2';
			tokenUrl: string;
			clientId: string;
			clientSecret: string;
			refreshToken: string;
	  }
);

export type Authorizer = { apiKey: string } | OAuth2Client;

/** The key as people paste it: with \n for line breaks, on one line, or inside its whole JSON file. */
function readPrivateKey(pasted: string): string {
	const body = /-----BEGIN PRIVATE KEY-----([^-]+)-----END/.exec(pasted)?.[1] ?? '';
	try {
		const key = Buffer.from(body.replace(/\\[rn]|\s/g, ''), 'base64');
		return createPrivateKey({ key, format: 'der', type: 'pkcs8' })
			.export({ format: 'pem', type: 'pkcs8' })
			.toString();
	} catch {
		throw new SettingsError(
			"The credential's Private Key cannot be read. Paste private_key from the service account's JSON file, with its BEGIN and END lines.",
		);
	}
}

/** Signs requests for an account, and keeps its access token. `signal` gives the current deadline. */
export function authorizerFor(account: GoogleAccount, signal: () => AbortSignal): Authorizer {
	if (account.kind === 'apiKey') return { apiKey: account.apiKey };
	const transporter = new gaxios.Gaxios();
	// It makes token requests only. The library fixes their URL, and would retry past our deadline.
	transporter.interceptors.request.add({
		resolved: (request) =>
			Promise.resolve({
				...request,
				url: new URL(account.tokenUrl),
				signal: signal(),
				retry: false,
				retryConfig: undefined,
			}),
	});
	if (account.kind === 'serviceAccount') {
		const key = readPrivateKey(account.privateKey);
		return new JWT({ transporter, email: account.email, key, scopes: [READ_ONLY_SCOPE] });
	}
	const { clientId, clientSecret, refreshToken } = account;
	if (!refreshToken) {
		throw new SettingsError('The credential is not connected. Open it and sign in with Google.');
	}
	const client = new OAuth2Client({ transporter, clientId, clientSecret });
	client.setCredentials({ refresh_token: refreshToken });
	return client;
}
