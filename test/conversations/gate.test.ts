import { expect, it } from 'vitest';
import { MAX_MESSAGE_LENGTH } from '../../lib/checks/human-requests/limits';
import { readOwnPhrases } from '../../lib/checks/human-requests/own-phrases';
import { SettingsError } from '../../lib/core/errors';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import { judgeArrival, judgeText } from '../../lib/records/messages/gate';

const settings = { phrases: [], withoutText: 'needsHuman' } as const;

it('stops a message that it cannot read, unless told to let those without text through', () => {
	expect(judgeText(undefined, settings, 'en')?.signal).toBe('no_text');
	expect(judgeText(undefined, { ...settings, withoutText: 'agent' }, 'en')).toBeUndefined();
	expect(judgeText('a'.repeat(MAX_MESSAGE_LENGTH), settings, 'en')).toBeUndefined();
	expect(judgeText('a'.repeat(MAX_MESSAGE_LENGTH + 1), settings, 'en')?.outcome).toBe('needsHuman');
});

it('stays silent on a second request for a person', () => {
	const asked = judgeText('atendente', settings, 'pt');
	expect(judgeArrival({ kind: 'free', retried: false }, asked, 'pt').outcome).toBe('needsHuman');
	const held = { kind: 'held', hold: { since: 0, until: 1 } } as const;
	expect(judgeArrival(held, asked, 'pt').outcome).toBe('staySilent');
});

it.each([undefined, '', ' ', 'x'.repeat(401)])(
	'knows no conversation by ID %#',
	(conversationId) => {
		const found = identify({ id: 'r', scope: 's', language: 'en', conversationId });
		expect(found).toMatchObject({ signal: 'no_conversation' });
	},
);

it.each([0, -1, '', 'soon', null, true, 1e9])('refuses %j as hours', (hours) => {
	expect(() => readHours(hours, 'Hours')).toThrow(SettingsError);
});

it('reads phrases from lines, commas or a list', () => {
	expect(readOwnPhrases('procon\r\n\r\n my lawyer , sos')).toEqual(['procon', 'my lawyer', 'sos']);
	expect(readOwnPhrases(['procon', 0])).toEqual(['procon', '0']);
	expect(() => readOwnPhrases({ phrase: 'procon' })).toThrow('Extra Phrases');
	expect(() => readOwnPhrases('a\n'.repeat(501))).toThrow('up to 500');
});
