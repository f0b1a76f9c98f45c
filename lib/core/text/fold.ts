import { normalize } from './normalize';

/** Lower case, without accents, invisible characters or stray spaces: text as people compare it. */
export function fold(text: string): string {
	return normalize(text, 'NFKD')
		.replace(/[\p{Diacritic}&&\p{Mark}]|\p{Default_Ignorable_Code_Point}/gv, '')
		.toLowerCase()
		.replace(/\s+/g, ' ')
		.trim();
}
