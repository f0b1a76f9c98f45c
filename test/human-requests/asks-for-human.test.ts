import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asksForHuman } from '../../lib/checks/human-requests/asks-for-human';
import { MAX_MESSAGE_LENGTH } from '../../lib/checks/human-requests/limits';

// Written for these tests and model-labelled. The rules were fitted to them, so they measure nothing.
import everyday from './everyday.json';
import indirect from './indirect.json';
import messages from './messages.json';

describe.each(Object.entries(messages))('in %s', (_language, { yes, no }) => {
	it('notices a request for a person', () => {
		expect(yes.filter((text) => !asksForHuman(text))).toEqual([]);
	});

	it('lets a mention, a refusal or a plan pass', () => {
		expect(no.filter((text) => asksForHuman(text))).toEqual([]);
	});

	it('reads capitals, missing accents and emoji alike', () => {
		const shouted = (text: string) =>
			`😡 ${text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()} 🙏`;
		expect(yes.filter((text) => !asksForHuman(shouted(text)))).toEqual([]);
		expect(no.filter((text) => asksForHuman(shouted(text)))).toEqual([]);
	});
});

// A name is told by its capital, so these are not read in capitals too.
it.each([...Object.entries(indirect), ...Object.entries(everyday)])(
	'in %s, notices a request by name, desk, menu or complaint',
	(_language, { yes, no }) => {
		expect(yes.filter((text) => !asksForHuman(text))).toEqual([]);
		expect(no.filter((text) => asksForHuman(text))).toEqual([]);
	},
);

describe('own phrases', () => {
	const phrases = ['advogado', 'código vermelho', '🆘', ' ', 'a.b*'];

	it.each(['vou chamar meu ADVOGADO', 'codigo   vermelho!', 'ajuda 🆘'])('notices %s', (text) => {
		expect([asksForHuman(text), asksForHuman(text, { phrases })]).toEqual([false, true]);
	});

	it.each(['advogados associados', 'bom dia', 'axbbb', ''])('lets "%s" pass', (text) => {
		expect(asksForHuman(text, { phrases })).toBe(false);
	});
});

it('finds a request after any other sentence', async () => {
	await fc.assert(
		fc.property(fc.string({ unit: 'binary' }), (text) =>
			asksForHuman(`${text}. Quero falar com um atendente`),
		),
		{ seed: 1 },
	);
});

it.each(['a', 'not want talk ', 'xq ', 'ab', '__proto__ constructor '])(
	'reads the longest message made of "%s"',
	(piece) => {
		const text = piece.repeat(MAX_MESSAGE_LENGTH / piece.length);
		expect([asksForHuman(text), asksForHuman(`${text}. Operator!`)]).toEqual([false, true]);
	},
);
