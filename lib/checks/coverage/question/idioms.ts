// "The shirt is too tight" asks for an exchange, and shares no word with the page on exchanges.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { plainly, shapeOf } from './asking';
import type { Term } from './terms';

const IDIOMS = ['complaint', 'whereabouts'] as const;

/** The subject that a turn of phrase stands for, and whatever the customer says after it. */
export function idiomIn(
	text: string,
	language: Language,
): { meaning: Term; rest: string } | undefined {
	const { chatPatterns, chatWords } = SAY[language];
	const plain = plainly(text);
	for (const idiom of IDIOMS) {
		const found = chatPatterns[idiom].exec(plain);
		if (!found || shapeOf(plain.slice(0, found.index), language)('question', 'wishToKnow', 'wish'))
			continue;
		const { word, written } = chatWords.idioms[idiom];
		const flags = { isName: false, namesPlan: false, isBackground: false };
		return {
			meaning: { written, word, stem: stemOf(word, language), weight: 1, ...flags },
			rest: plain.slice(found.index + found[0].length),
		};
	}
	return undefined;
}
