// What a provider's payload can turn out to be, and the pieces that every reader of one uses.
import type { Bounce, Media, NonMessage, ReplyTo } from '../../core/types/message';
import { readPath } from '../../core/values/field-path';
import { readText } from '../../core/values/read-text';

export interface Chat {
	conversationId: string;
	/** WhatsApp's other name for a customer whose number is known too. */
	alias?: string;
	replyTo: ReplyTo;
}

export interface Content {
	/** Only what somebody wrote or said: never a placeholder, a file's name or an ad. */
	text?: string;
	/** Left out once the provider has transcribed it. */
	media?: Media;
}

export interface ChatMessage extends Content {
	chat: Chat;
	id?: string;
	name?: string;
	/** By the provider's clock, which puts a burst in order. */
	sentAt?: number;
}

export interface CustomerMessage extends ChatMessage {
	kind: 'customer';
	/** The ID of the message that this one replaces. */
	edits?: string;
	/** The text of the ad that the customer came from. */
	ad?: string;
}

/** From the business's side: staff, or the workflow's own message coming back. */
export interface BusinessMessage extends ChatMessage {
	kind: 'business';
	/** This provider shows what a workflow sends in just this way. */
	mayBeOwn?: boolean;
	/** The customer did not see it. */
	isPrivate?: boolean;
}

export type Incoming =
	| CustomerMessage
	| BusinessMessage
	/** An edit that does not say whose message it changes. */
	| { kind: 'strayEdit'; edits: string; text: string }
	/** Staff closed the conversation in the provider's own screen, or gave it back there. */
	| { kind: 'handBack'; chat: Chat }
	| { kind: 'ignored'; why: NonMessage; bounce?: Bounce };

export function ignored(why: NonMessage): Incoming {
	return { kind: 'ignored', why };
}

/** With all three parts, it says that a message did not arrive. */
export function receipt({ id, to, error }: Partial<Bounce>): Incoming {
	const bounce = id && to && error && { id, to, error };
	return bounce ? { kind: 'ignored', why: 'receipt', bounce } : ignored('receipt');
}

export function valueAt(root: unknown, path: string): unknown {
	return readPath(root, path.split('.'));
}

/** The first of these paths that holds an ID or a name. */
export function nameAt(root: unknown, ...paths: string[]): string | undefined {
	return paths.map((path) => readText(valueAt(root, path))).find(Boolean);
}

/** The first that holds words. Unlike an ID, a message may well be "null". */
export function wordsAt(root: unknown, ...paths: string[]): string | undefined {
	return paths
		.map((path) => valueAt(root, path))
		.map((value) => (typeof value === 'string' ? value.trim() : undefined))
		.find(Boolean);
}

export function listAt(root: unknown, path: string): unknown[] {
	const value = valueAt(root, path);
	return Array.isArray(value) ? value : [];
}

/** Seconds since 1970, or a date in writing. */
export function timeAt(root: unknown, path: string): number | undefined {
	const written = nameAt(root, path) ?? '';
	const time = /^\d{1,11}$/.test(written) ? Number(written) * 1000 : Date.parse(written);
	return Number.isFinite(time) ? time : undefined;
}

/** For an ID that a sending node puts in a URL's path. */
export function digitsAt(root: unknown, ...paths: string[]): string | undefined {
	return /^-?\d{1,20}$/.exec(nameAt(root, ...paths) ?? '')?.[0];
}

export function joinLines(lines: readonly (string | undefined)[]): string | undefined {
	return lines.filter(Boolean).join('\n') || undefined;
}
