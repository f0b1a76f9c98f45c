import { expect, it } from 'vitest';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { withoutMaskedWords } from '../../lib/checks/coverage/masking';
import { MASK, masked } from '../../lib/core/privacy/mask';

const passages = ['Refunds for damaged parcels reach the original payment card within days.'];

it.each([
	['none', 'Does Zebrafish Quokka have a warranty?'],
	[
		'partial',
		'Do refunds for damaged parcels reach the original payment card of Zebrafish Quokka?',
	],
])('a verdict of %s quotes no word of a masked name', async (outcome, question) => {
	const verdict = await assessCoverage({ question, passages });
	expect(verdict.outcome).toBe(outcome);
	expect(verdict.details.missing).toContain('Quokka');

	const shown = masked(question, ['name'], { name: 'Zebrafish Quokka' });
	const hidden = withoutMaskedWords(verdict, question, shown);
	expect(JSON.stringify(hidden)).not.toMatch(/zebra|quokk/i);
	expect(hidden.reason).toContain(MASK);
	expect(hidden.details.evidence).toEqual(verdict.details.evidence);
});

it('hides a reworded search that spells the name another way', async () => {
	const question = 'Does Zébrafish Quokka have a warranty?';
	const verdict = await assessCoverage({ question, passages });
	const search = { strategy: 'reworded', outcome: 'none', support: 0 } as const;
	verdict.details.searches = [{ ...search, query: 'warranty zebrafish quokka' }];
	const shown = masked(question, ['name'], { name: 'Zébrafish Quokka' });
	expect(withoutMaskedWords(verdict, question, shown).details.searches).toEqual([
		{ ...search, query: MASK },
	]);
});
