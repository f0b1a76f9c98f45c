// Microsoft 365 takes no password for SMTP. An app that may send as the mailbox gets a token.
import { LRUCache } from 'lru-cache';
import { fingerprint } from '../../core/values/fingerprint';
import { nameAt } from '../../sources/providers/incoming';
import { post, refusal } from './http';

const SCOPE = 'https://outlook.office365.com/.default';
/** A token lasts an hour at least. */
const KEPT_MS = 30 * 60_000;

export interface MicrosoftApp {
	loginUrl?: string;
	tenantId?: string;
	clientId?: string;
	clientSecret?: string;
}

const tokens = new LRUCache<string, string>({ max: 50, ttl: KEPT_MS });

/** A token that was given before the app had its permission never gains it. */
export function forgetMicrosoftTokens(): void {
	tokens.clear();
}

export async function microsoftToken(app: MicrosoftApp): Promise<string> {
	const { loginUrl = '', tenantId = '', clientId = '', clientSecret = '' } = app;
	const key = fingerprint([loginUrl, tenantId, clientId, clientSecret]);
	const known = tokens.get(key);
	if (known) return known;
	const answer = await post(
		`${loginUrl.replace(/\/+$/, '')}/${encodeURIComponent(tenantId)}/oauth2/v2.0/token`,
		{ 'content-type': 'application/x-www-form-urlencoded' },
		new URLSearchParams({
			grant_type: 'client_credentials',
			client_id: clientId,
			client_secret: clientSecret,
			scope: SCOPE,
		}).toString(),
	);
	const token = nameAt(answer.json, 'access_token');
	if (!token) throw refusal('Microsoft', answer, nameAt(answer.json, 'error_description'));
	tokens.set(key, token);
	return token;
}
