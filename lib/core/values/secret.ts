import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export function newSecret(): string {
	return randomBytes(24).toString('base64url');
}

/** Compares in constant time, whatever the lengths. */
export function sameSecret(given: string, expected: string): boolean {
	return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
