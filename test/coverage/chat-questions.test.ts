import { describe, expect, test } from 'vitest';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { ANSWERED, FAQ, HALF_ANSWERED, UNANSWERED } from './faq';

describe.each(['en', 'pt', 'es'] as const)('chat questions in %s', (language) => {
	const assess = (question: string) => assessCoverage({ question, passages: FAQ[language] });

	test.each(ANSWERED[language])('"%s" is covered', async (question) => {
		expect(await assess(question)).toMatchObject({ outcome: 'covered', signal: 'covered' });
	});

	test.each(HALF_ANSWERED[language])(
		'"%s" is not Covered, and says what is missing',
		async (question) => {
			const { outcome, details } = await assess(question);
			expect(outcome).not.toBe('covered');
			expect(details.missing).not.toEqual([]);
		},
	);

	test.each(UNANSWERED[language])('"%s" is Not Covered', async (question) => {
		expect((await assess(question)).outcome).toBe('none');
	});
});
