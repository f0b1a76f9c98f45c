import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { likeness, termIndex, thesaurusOf } from '../../lib/checks/coverage/question/likeness';
import { stemOf } from '../../lib/core/languages/stems';

test('the index offers every term that a word is like', async () => {
	const thesaurus = thesaurusOf('pt');
	const root = fc.constantFrom('pag', 'devol', 'frete', 'envio', 'preco', 'internacionalizac');
	const ending = fc.constantFrom('', 'a', 'ar', 'ao', 'amento', 'ador', 'ucao', 'ver', 'avel');
	const slip = fc.tuple(fc.nat(20), fc.nat(1), fc.constantFrom('', 's', 'e'));
	const spelled = fc.tuple(root, ending, slip).map(([start, end, [at, dropped, added]]) => {
		const word = (start + end).slice(0, at) + added + (start + end).slice(at + dropped);
		return { word, stem: stemOf(word, 'pt') };
	});
	let alike = 0;
	await fc.assert(
		fc.property(spelled, spelled, (term: any, { word, stem }) => {
			if (likeness(term, word, stem, thesaurus) === 0) return;
			alike++;
			expect(termIndex([term], thesaurus)(word, stem)).toEqual([[0, term]]);
		}),
		{ seed: 7, numRuns: 5000 },
	);
	expect(alike).toBeGreaterThan(100);
});
