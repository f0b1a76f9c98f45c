// Whether a sum of money follows from those that have a source.

export interface Operands {
	/** Sums of money with a source, the likeliest first. */
	prices: readonly number[];
	/** How many there are of something, or how many instalments. */
	counts: readonly number[];
	percents: readonly number[];
	/** The sentence speaks of a difference. */
	subtracts: boolean;
}

/** With more, nearly any number could be reached. */
const MOST_PRICES = 12;
const MOST_COUNTS = 4;
const MOST_ADDED = 8;

const cents = (value: number): number => Math.round(value * 100);
const few = (values: readonly number[], most: number): number[] =>
	[...new Set(values)].slice(0, most);

/** In cents: multiples, sums, differences, shares and instalments. */
export function reachableFrom(operands: Operands): Set<number> {
	const prices = few(operands.prices, MOST_PRICES).map(cents);
	const counts = few(operands.counts, MOST_COUNTS);
	const percents = few(operands.percents, MOST_COUNTS);
	const multiples = (value: number): number[] => [value, ...counts.map((count) => value * count)];

	let totals = [0];
	for (const price of prices.slice(0, MOST_ADDED)) {
		totals = totals.flatMap((total) => [total, total + price]);
	}
	const pairs = prices.flatMap((first, at) =>
		prices.slice(at + 1).flatMap((second) => {
			const sums = multiples(first).flatMap((one) => multiples(second).map((other) => one + other));
			if (!operands.subtracts) return sums;
			return [
				...sums,
				...multiples(Math.abs(first - second)),
				...multiples(first).map((one) => Math.abs(one - second)),
				...multiples(second).map((one) => Math.abs(one - first)),
			];
		}),
	);
	const wholes = [...totals, ...prices].flatMap(multiples);
	const shares = wholes.flatMap((whole) =>
		percents.flatMap((percent) =>
			[percent, 100 - percent, 100 + percent].map((part) => (whole * part) / 100),
		),
	);
	const instalments = [...totals, ...prices].flatMap((whole) =>
		counts.map((count) => whole / count),
	);
	const rounded = [...shares, ...instalments].flatMap((one) => [Math.floor(one), Math.round(one)]);
	return new Set([...wholes, ...pairs, ...rounded].filter((value) => value > 0));
}

export function isReachable(value: number, reachable: ReadonlySet<number>): boolean {
	return reachable.has(cents(value));
}
