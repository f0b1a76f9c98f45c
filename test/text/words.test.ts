import { expect, test } from 'vitest';
import { stemOf } from '../../lib/core/languages/stems';
import { guessLanguage } from '../../lib/core/languages/stop-words';
import { normalize } from '../../lib/core/text/normalize';
import { oneSlipApart } from '../../lib/core/text/one-slip';
import { foldedWords, sentencesOf } from '../../lib/core/text/words';

test('a run of accents is cut before it is sorted', () => {
	expect(normalize(`a${'\u0301\u0316'.repeat(500)}é`, 'NFKD')).toHaveLength(1 + 30 + 2);
});

test('a sentence does not end inside a number', () => {
	expect(sentencesOf('It is $6.90. Ok?yes\nBye')).toEqual(['It is $6.90.', 'Ok?', 'yes', 'Bye']);
});

test.each([
	['pt', 'cartão cartoes'],
	['pt', 'devolução devolucoes'],
	['es', 'cancelación cancelar'],
	['en', 'shipping shipped'],
	['en', 'sent sending'],
	['es', 'incluye incluir'],
] as const)('in %s, "%s" have one stem', (language, words) => {
	const [one, other] = foldedWords(words).map((word) => stemOf(word, language));
	expect(one).toBe(other);
});

test.each([
	['qual é o prazo da entrega', 'pt'],
	['cuál es el plazo', 'es'],
	['pix', 'en'],
])('"%s" is read as %s', (text, language) => {
	expect(guessLanguage(foldedWords(text), 'en')).toBe(language);
});

test.each([
	['refnud', true],
	['refun', true],
	['reffund', true],
	['refand', true],
	['refund', false],
	['rafand', false],
])('is "%s" one slip from "refund"? %s', (word, expected) => {
	expect(oneSlipApart(word, 'refund')).toBe(expected);
});
