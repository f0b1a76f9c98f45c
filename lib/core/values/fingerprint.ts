import { hash } from 'node:crypto';
import { canonicalJson } from './json';

/** A short, stable name for a value: equal values share it, whatever the order of their keys. */
export function fingerprint(value: unknown): string {
	return hash('sha256', canonicalJson(value), 'hex').slice(0, 32);
}
