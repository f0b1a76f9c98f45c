// One turn reads the same texts several times, and the next turns read the same passages again.
import { LRUCache } from 'lru-cache';
import { type Figure, findFigures } from '../../../core/figures/figures';

const MOST_TEXTS = 2000;
const MOST_CHARACTERS = 200_000;

/** Callers share what `read` returns, and must not change it. */
export function remembered<Reading extends object | string>(
	read: (text: string) => Reading,
): (text: string) => Reading {
	const readings = new LRUCache<string, Reading>({
		max: MOST_TEXTS,
		maxSize: MOST_CHARACTERS,
		sizeCalculation: (_, text) => text.length + 1,
		memoMethod: (text) => read(text),
	});
	return (text) => readings.memo(text);
}

export const figuresIn = remembered<readonly Figure[]>(findFigures);
