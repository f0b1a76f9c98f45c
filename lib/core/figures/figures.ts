// Finds amounts, dates, times, identifiers and links in English, Portuguese and Spanish prose.
import type { Figure, FigureFormats, FigureReader } from './figure';
import { AMOUNT_READERS } from './figure-amounts';
import { DATE_READERS } from './figure-dates';
import { CODE_READERS, EMAIL_READER, LEFTOVER_READERS, LINK_READER } from './figure-identifiers';
import { TIME_READERS, TIMESTAMP_READER } from './figure-times';

export type { Figure, FigureFormats, FigureUnit } from './figure';

/** The numbers of a list's points and of citations state nothing. */
const NUMBERING: FigureReader = {
	pattern:
		/^[ \t*#_>-]{0,8}(?:\d\d?(?:[.)]|\*? ?[-–—:](?= \D))(?=\*{0,2} +\S)|\(\d\d?\))|(?<=[:;.] )\d\d?\)|(?<=[:.] )\d\.(?= \p{Lu})|\[\d\d?\]|\d\ufe0f?\u20e3/gmu,
	read: () => 'skip',
};

/** Each reader sees only what those before it left. */
const READERS = [
	NUMBERING,
	EMAIL_READER,
	LINK_READER,
	TIMESTAMP_READER,
	...DATE_READERS,
	...TIME_READERS,
	...CODE_READERS,
	...AMOUNT_READERS,
	...LEFTOVER_READERS,
];

/** The figures of a text, in its order. Compare them with a FigureSet. Signs are not read. */
export function findFigures(text: string, formats: FigureFormats = {}): Figure[] {
	const figures: Figure[] = [];
	let unread = text;
	for (const reader of READERS) {
		// matchAll copies its pattern, which costs more than a short text takes to search.
		if (unread.search(reader.pattern) < 0) continue;
		let kept = '';
		for (const match of unread.matchAll(reader.pattern)) {
			const meaning = reader.read(match, formats);
			if (!meaning) continue;
			if (meaning !== 'skip') figures.push({ ...meaning, text: match[0], index: match.index });
			kept += unread.slice(kept.length, match.index) + '\n'.repeat(match[0].length);
		}
		unread = kept + unread.slice(kept.length);
	}
	return figures.sort((a, b) => a.index - b.index);
}

/** The figures of some sources, to be looked up by value: "R$ 1.200,00" is found in "total: 1200". */
export class FigureSet {
	private readonly keys = new Set<string>();

	constructor(figures: Iterable<Pick<Figure, 'offers'>>) {
		for (const { offers } of figures) for (const key of offers) this.keys.add(key);
	}

	has({ needs }: Pick<Figure, 'needs'>): boolean {
		return needs.length === 0 || needs.some((key) => this.keys.has(key));
	}
}
