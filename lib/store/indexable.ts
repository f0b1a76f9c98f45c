import { fingerprint } from '../core/values/fingerprint';

/**
 * PostgreSQL refuses a row whose index entry has over 2,704 bytes, and its whole batch with it.
 * So a key over `limit` characters is kept as its start and a fingerprint, which still tells it apart.
 */
export function indexable(key: string, limit: number): string {
	return key.length <= limit ? key : `${key.slice(0, limit).toWellFormed()}…${fingerprint(key)}`;
}
