// Finds a list's entry under another spelling: a date, an ID, a phone, or a name without its accents.
import { DAY_MS } from '../../../core/time/units';
import { type DateOrder, readDate } from '../../../core/values/date';
import { compareLongNumbers, digitsOfLongNumber, looseKey } from './identity';
import { compareMoments, type Moment } from './moments';
import type { Clock } from './operator';

type Match = 'same' | 'doubtful' | 'alike' | 'different';
type Reading = Moment & { isSure: boolean };

const BEST_FIRST = ['same', 'doubtful', 'alike'] as const;
/** Every way to write one phone ends in these. */
const LAST_DIGITS = -8;
/** No two time zones are further apart. */
const NEARBY_DAYS = [-2, -1, 0, 1, 2];

const best = (matches: Match[]): Match =>
	BEST_FIRST.find((match) => matches.includes(match)) ?? 'different';
const roughDayOf = ({ value }: Moment): number => Math.floor(value / DAY_MS);

function file<Key, Entry>(index: Map<Key, Entry[]>, key: Key, entry: Entry): void {
	const entries = index.get(key);
	if (entries) entries.push(entry);
	else index.set(key, [entry]);
}

export class Respellings {
	private readonly looseKeys = new Set<string>();
	private readonly longNumbers = new Map<string, string[]>();
	private readonly dates = new Map<number, Reading[]>();

	constructor(
		texts: Iterable<string>,
		private readonly dateOrder: DateOrder,
	) {
		for (const text of texts) {
			const dates = this.datesOf(text);
			for (const date of dates) file(this.dates, roughDayOf(date), date);
			if (dates.length > 0) continue;
			const digits = digitsOfLongNumber(text);
			if (digits) file(this.longNumbers, digits.slice(LAST_DIGITS), text);
			this.looseKeys.add(looseKey(text));
		}
	}

	get hasOnlyDates(): boolean {
		return this.dates.size > 0 && this.looseKeys.size === 0;
	}

	find(text: string, clock: Clock): Match {
		const dates = this.datesOf(text);
		if (dates.length > 0) return best(dates.map((date) => this.findDate(date, clock)));
		const near = this.longNumbers.get(digitsOfLongNumber(text)?.slice(LAST_DIGITS) ?? '') ?? [];
		const match = best(near.map((entry) => compareLongNumbers(text, entry)));
		return match === 'different' && this.looseKeys.has(looseKey(text)) ? 'alike' : match;
	}

	private findDate(date: Reading, clock: Clock): Match {
		const near = NEARBY_DAYS.flatMap((days) => this.dates.get(roughDayOf(date) + days) ?? []);
		return best(
			near.map((entry) => {
				if (compareMoments(date, entry, clock) !== 0) return 'different';
				if (!date.isSure || !entry.isSure) return 'doubtful';
				return entry.hasTime && !date.hasTime ? 'alike' : 'same';
			}),
		);
	}

	private datesOf(text: string): Reading[] {
		if (!/\d{4}/.test(text)) return [];
		const reading = readDate(text, this.dateOrder);
		const isSure = reading.kind !== 'ambiguous';
		const readings = isSure
			? [reading]
			: [readDate(text, 'dayFirst'), readDate(text, 'monthFirst')];
		return readings.flatMap((one) => (one.kind === 'date' ? [{ ...one, isSure }] : []));
	}
}
