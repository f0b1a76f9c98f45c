import { expect, test } from 'vitest';
import * as library from '../lib';

test('the main entry has the promised names, and gains none by accident', () => {
	expect(Object.keys(library).sort()).toEqual([
		'PolicyError',
		'SettingsError',
		'TableError',
		'asksForHuman',
		'assessCoverage',
		'auditWorkflow',
		'checkContract',
		'checkReply',
		'claudePreToolUse',
		'decideAction',
		'matchChoice',
		'openAiToolGuard',
		'parseChoices',
		'parsePolicy',
	]);
});
