import { randomBytes } from 'node:crypto';

const LOW_DIGITS = 5;
const LOW_RANGE = 36 ** LOW_DIGITS;
const NOISE_LENGTH = 10;
const NOISE_BYTES = 256 * NOISE_LENGTH;

let lastTick = 0;
let noise = '';
let used = 0;

/** A 32-bit integer is written out much faster than a larger number, so a tick goes in two halves. */
function digits(value: number, width: number): string {
	return (value | 0).toString(36).padStart(width, '0');
}

/**
 * An ID that sorts by when it was made, so that indexes grow at their end and the later of two
 * verdicts can be told. It is not a secret.
 */
export function newId(): string {
	lastTick = Math.max(Date.now() * 1000, lastTick + 1);
	if (used === noise.length) [noise, used] = [randomBytes(NOISE_BYTES).toString('hex'), 0];
	const tick = digits(lastTick / LOW_RANGE, 6) + digits(lastTick % LOW_RANGE, LOW_DIGITS);
	return tick + noise.slice(used, (used += NOISE_LENGTH));
}
