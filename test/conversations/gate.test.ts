import { expect, it } from 'vitest';
import { MAX_MESSAGE_LENGTH } from '../../lib/checks/human-requests/limits';
import { readOwnPhrases } from '../../lib/checks/human-requests/own-phrases';
import { SettingsError } from '../../lib/core/errors';
import type { MediaKind } from '../../lib/core/types/message';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import { judgeArrival, judgeText } from '../../lib/records/messages/judgement';

const request = { language: 'en', customerLanguage: 'pt' } as const;

function judge(
	text?: string,
	unread: MediaKind[] = [],
	withoutText: 'needsHuman' | 'agent' = 'needsHuman',
) {
	return judgeText({ text, unread }, { phrases: [], withoutText }, request);
}

it('stops a message that it cannot read, unless told to let those without text through', () => {
	expect(judge()?.signal).toBe('no_text');
	expect(judge('ouve aí', ['audio'])?.signal).toBe('no_text');
	expect(judge('veio assim', ['image'])).toBeUndefined();
	expect(judge(undefined, ['audio'], 'agent')).toBeUndefined();
	expect(judge('a'.repeat(MAX_MESSAGE_LENGTH))).toBeUndefined();
	expect(judge('a'.repeat(MAX_MESSAGE_LENGTH + 1))?.outcome).toBe('needsHuman');
});

it('answers a request for a person in its language, and stays silent on a second', () => {
	const asked = judge('atendente');
	const found = { key: { scope: 's', conversationId: 'c' } };
	const turn = { prompts: [], messages: 1 };
	expect(judgeArrival({ ...found, kind: 'free' }, asked, turn, request)).toMatchObject({
		reason: 'The customer asked for a person.',
		customerMessage: 'Claro. Vou passar a conversa para alguém da nossa equipe.',
	});
	const held = { ...found, kind: 'held', hold: { since: 0, until: 1 } } as const;
	expect(judgeArrival(held, asked, turn, request).outcome).toBe('staySilent');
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
