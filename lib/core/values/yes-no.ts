import { inAnyLanguage } from '../languages';
import { fold } from '../text/fold';

/** With and without their accents. */
function meaning(answer: boolean, list: 'yes' | 'no' | 'on' | 'off'): [string, boolean][] {
	return inAnyLanguage(({ valueWords }) => valueWords[list])
		.flatMap((word) => [word, fold(word)])
		.map((word) => [word, answer]);
}

const WORDS = new Map([...meaning(true, 'yes'), ...meaning(false, 'no')]);
const MARKS = new Map([
	...WORDS,
	...meaning(true, 'on'),
	...meaning(false, 'off'),
	...'1 x [x] ✓ ✔ ✅ ☑ ☒'.split(' ').map((mark) => [mark, true] as const),
	...'0 - – — [] ☐ ❌'.split(' ').map((mark) => [mark, false] as const),
]);

/** Only the words themselves, in lower case. In data, "x" and "active" are values of their own. */
export function yesOrNoWord(word: string): boolean | undefined {
	return WORDS.get(word);
}

/** A yes or a no as people mark it in a sheet. Anything else, an empty cell too, is undefined. */
export function readYesNo(cell: string | number | boolean): boolean | undefined {
	return MARKS.get(fold(String(cell)).replace(/ |\.$/g, ''));
}
