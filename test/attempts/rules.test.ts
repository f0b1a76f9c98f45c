import { expect, it } from 'vitest';
import { SettingsError } from '../../lib/core/errors';
import { judgeAttempts } from '../../lib/records/conversations/attempts/judge';
import { readRules } from '../../lib/records/conversations/attempts/rules';

it.each([0, -1, 2.5, NaN, null, '', 'three', true, [3]])('refuses %j as a limit', (escalateAt) => {
	expect(() => readRules({ escalateAt })).toThrow(SettingsError);
});

it('lets the turn limit follow a raised attempt limit, unless it is set', () => {
	expect(readRules({ escalateAt: '10' })).toMatchObject({ escalateAt: 10, turnLimit: 20 });
	expect(readRules({ escalateAt: 10, turnLimit: 4 }).turnLimit).toBe(4);
});

it('gives the count and the limit, in the reason and the details', () => {
	const tally = { count: 3, turns: 3, repeats: 1, redelivered: false };
	expect(judgeAttempts(tally, readRules({}), { intent: 'preço', language: 'pt' })).toMatchObject({
		outcome: 'escalate',
		reason: '3 tentativas sem sucesso em "preço"; uma pessoa assume ao chegar a 3.',
		details: { count: 3, limit: 3, intent: 'preço' },
	});
});

it('escalates rather than changes approach when both are due', () => {
	const tally = { count: 1, turns: 1, repeats: 0, redelivered: false };
	const rules = readRules({ escalateAt: 1, changeApproachAt: 1 });
	expect(judgeAttempts(tally, rules, { language: 'en' }).outcome).toBe('escalate');
});
