import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as portuguese } from '@orama/stemmers/portuguese';
import { stemmer as spanish } from '@orama/stemmers/spanish';
import { LRUCache } from 'lru-cache';
import type { Language, Translated } from '../language';
import { fold } from '../text/fold';
import { foldedWords } from '../text/words';
import { perLanguage } from './index';

const MAX_STEMMED_LENGTH = 40;
const MAX_REMEMBERED_STEMS = 20_000;

const STEMMERS: Translated<(word: string) => string> = { en: english, pt: portuguese, es: spanish };

const PLAIN_FORMS = perLanguage(
	({ grammar }) =>
		new Map(
			grammar.irregularForms.split(',').flatMap((group) => {
				const [plain = '', ...forms] = foldedWords(group);
				return forms.map((form) => [form, plain] as const);
			}),
		),
);

const STEMS = perLanguage(
	({ grammar }, language) =>
		new LRUCache<string, string>({
			max: MAX_REMEMBERED_STEMS,
			memoMethod: (word) => {
				const ending = grammar.accentedEndings.find(([pattern]) => pattern.test(word));
				return fold(STEMMERS[language](ending ? word.replace(...ending) : word));
			},
		}),
);

/** The stem of a folded word. A word with a digit in it is its own stem. */
export function stemOf(form: string, language: Language): string {
	const word = PLAIN_FORMS[language].get(form) ?? form;
	if (word.length <= 3 || word.length > MAX_STEMMED_LENGTH || /\d/.test(word)) return word;
	return STEMS[language].memo(word);
}
