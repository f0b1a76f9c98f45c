import { expect, it } from 'vitest';
import { SettingsError } from '../../lib/core/errors';
import { replyText } from '../../lib/core/models/reply-text';
import { withTimeout } from '../../lib/core/models/timeout';

const prompt = { system: 'Repeat.', user: 'hello' };

it('passes on a reply that comes in time', async () => {
	expect(await withTimeout(async ({ user }) => user)(prompt)).toBe('hello');
});

it('gives up on a model that never answers, and aborts its call', async () => {
	let given: AbortSignal | undefined;
	const silent = withTimeout((_prompt, signal) => new Promise(() => (given = signal)), 5);
	await expect(silent(prompt)).rejects.toThrow('did not answer within 0.005 seconds');
	expect(given?.aborted).toBe(true);
});

it.each([0, -1, NaN, Infinity])('refuses a timeout of %s', (timeout) => {
	expect(() => withTimeout(async () => '', timeout)).toThrow(SettingsError);
});

it('reads text replies and text blocks, and leaves reasoning out', () => {
	expect(replyText('a')).toBe('a');
	expect(replyText({ content: 'a' })).toBe('a');
	const content = [
		{ type: 'reasoning', text: 'hm' },
		{ type: 'text', text: 'a' },
	];
	expect(replyText({ content })).toBe('a');
	expect(() => replyText({})).toThrow('no text');
});
