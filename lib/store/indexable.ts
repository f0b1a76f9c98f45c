import { fingerprint } from '../core/values/fingerprint';

/**
 * PostgreSQL refuses a row whose index entry has over 2,704 bytes, and its whole batch with it.
 * So a key over `limit` characters is kept as its start and a fingerprint, which still tells it apart.
 */
export function indexable(key: string, limit: number): string {
	// A key that was read from the store has been through here.
	const fits = key.length <= limit || /^…[0-9a-f]{32}$/.test(key.slice(limit));
	return fits ? key : `${key.slice(0, limit).toWellFormed()}…${fingerprint(key)}`;
}
