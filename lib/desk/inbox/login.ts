import { createHmac, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { IANAZone } from 'luxon';
import { fold } from '../../core/text/fold';
import { DAY_MS, MINUTE_MS } from '../../core/time/units';
import { fingerprint } from '../../core/values/fingerprint';
import { sameSecret } from '../../core/values/secret';
import type { Store } from '../../store/store';

const MIN_PASSWORD_LENGTH = 10;
const MAX_FAILURES = 10;
const LOCK_MS = 5 * MINUTE_MS;
const MAX_TRACKED = 10_000;
const FORM_KEY_SETTING = 'inboxFormKey';

export interface Reviewer {
	name: string;
	password: string;
	/** For someone who works in another one than the inbox's workflow. */
	timeZone?: string;
}

/** Why a reviewer could never log in, if so. */
export function faultOf({ name, password, timeZone }: Reviewer): string | undefined {
	if (!name.trim()) return 'A reviewer has no name.';
	if (name.includes(':')) return `"${name}" has a colon, which a browser cannot send in a name.`;
	if (timeZone !== undefined && !IANAZone.isValidZone(timeZone))
		return `"${timeZone}" is not a time zone. Write it like America/Sao_Paulo.`;
	if (password.length >= MIN_PASSWORD_LENGTH) return undefined;
	return `The password of "${name}" needs at least ${MIN_PASSWORD_LENGTH} characters.`;
}

const failures = new LRUCache<string, { count: number; until: number }>({ max: MAX_TRACKED });

/** Checks HTTP Basic authentication, which unlike a cookie works in a sandboxed page. */
export function logIn(
	header: string | undefined,
	address: string,
	reviewers: readonly Reviewer[],
	now: number,
): Reviewer | 'refused' | 'locked' {
	const encoded = /^Basic (\S+)$/i.exec(header ?? '')?.[1];
	if (!encoded) return 'refused';
	const [name = '', ...rest] = Buffer.from(encoded, 'base64').toString().split(':');
	const reviewer = reviewers.find((one) => fold(one.name) === fold(name) && !faultOf(one));
	// Unknown names share one count, so that they cannot crowd a real one out. Two inboxes share none.
	const key = fingerprint([address, reviewer ?? reviewers]);
	const earlier = failures.get(key);
	const count = earlier && earlier.until > now ? earlier.count : 0;
	if (count >= MAX_FAILURES) return 'locked';
	if (sameSecret(rest.join(':'), reviewer?.password ?? '') && reviewer) return reviewer;
	failures.set(key, { count: count + 1, until: now + LOCK_MS });
	return 'refused';
}

/** A browser adds the login to any site's POST. Only the inbox's own forms know this token. */
export async function formToken(db: Store, { name, password }: Reviewer): Promise<string> {
	const stored = db.selectFrom('settings').select('value').where('key', '=', FORM_KEY_SETTING);
	let row = await stored.executeTakeFirst();
	if (!row) {
		const value = JSON.stringify(randomBytes(32).toString('hex'));
		await db
			.insertInto('settings')
			.values({ key: FORM_KEY_SETTING, value })
			.onConflict((conflict) => conflict.column('key').doNothing())
			.execute();
		row = await stored.executeTakeFirstOrThrow();
	}
	return createHmac('sha256', row.value).update(`${name}:${password}`).digest('base64url');
}

function signatureOf(query: URLSearchParams, token: string): string {
	const signed = [...query].filter(([name]) => name !== 'pass');
	return createHmac('sha256', token).update(JSON.stringify(signed)).digest('base64url');
}

/** An address that shows one thing for a day, or until the reviewer's password changes. */
export function withPass(
	part: Record<string, string>,
	{ name }: Reviewer,
	token: string,
	now: number,
): string {
	const query = new URLSearchParams({ ...part, for: name, until: String(now + DAY_MS) });
	query.set('pass', signatureOf(query, token));
	return `?${query.toString()}`;
}

export function hasPass(query: URLSearchParams, token: string, now: number): boolean {
	return (
		now < Number(query.get('until')) &&
		sameSecret(query.get('pass') ?? '', signatureOf(query, token))
	);
}
