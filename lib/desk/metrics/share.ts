const Z_95 = 1.96;

/** A proportion with its 95% Wilson interval. With nothing counted there is no rate. */
export interface Share {
	count: number;
	of: number;
	rate: number | null;
	low: number;
	high: number;
}

export function share(count: number, of: number): Share {
	if (of <= 0) return { count, of, rate: null, low: 0, high: 1 };
	const rate = Math.min(1, count / of);
	const pull = Z_95 ** 2 / of;
	const middle = (rate + pull / 2) / (1 + pull);
	const reach = (Z_95 * Math.sqrt((rate * (1 - rate)) / of + pull / (4 * of))) / (1 + pull);
	return { count, of, rate, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** How many checks, with no error among them, put the interval's top at or below `rate`. */
export function cleanChecksNeeded(rate: number): number {
	return Math.ceil((Z_95 ** 2 * (1 - rate)) / rate);
}
