// What "equal" means in a policy. Looking a value up takes the same time in a list of any length.
import { readAmount } from '../../../core/values/amount';
import { readDate } from '../../../core/values/date';
import { yesOrNoWord } from '../../../core/values/yes-no';
import { decoded, isNullAsText, mentionsIn, partsOf, valuesIn } from './as-sent';
import { visibleText } from './identity';
import { MAX_TEXT_LENGTH } from './limits';
import type { Clock, Formats, Truth } from './operator';
import { Respellings } from './respellings';

/** "007" is a code, not seven. */
const NUMERAL = /^-?(?!0\d)\d[\d.,]*$/;

/** Without letter case, outer spaces and invisible characters. Nothing for what has no text. */
function comparableText(value: unknown): string | undefined {
	if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
	if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) return undefined;
	return visibleText(value).trim().toLowerCase() || undefined;
}

export class ValueSet {
	private readonly texts = new Set<string>();
	/** Entries that are numbers or bare numerals, and those written with a currency. */
	private readonly numbers = new Set<number>();
	private readonly prices = new Set<number>();
	/** Both readings of entries such as "1.234". */
	private readonly doubtful = new Set<number>();
	private readonly booleans = new Set<boolean>();
	private hasOnlyBooleans: boolean;
	private respellings?: Respellings;
	/** Some entry is missing or is not a single value, so "not in the list" cannot be known. */
	incomplete = false;

	constructor(
		entries: readonly unknown[],
		private readonly formats: Formats,
	) {
		this.hasOnlyBooleans = entries.length > 0;
		for (const entry of entries) {
			this.add(entry);
			const values = valuesIn(entry) ?? [];
			// "Ana ana@example.com" lists an address, and not the word "Ana".
			for (const one of values) if (/[@\d/]/.test(one)) this.add(one);
		}
	}

	hasExactly(value: unknown): boolean {
		return this.texts.has(comparableText(value) ?? '');
	}

	has(value: unknown, clock: Clock): Truth {
		const text = comparableText(value);
		if (text === undefined) return undefined;
		if (this.texts.has(text)) return true;
		if (isNullAsText(text) || decoded(value) !== value) return undefined;
		let found = this.hasByMeaning(value, text);
		if (found === false) found = this.hasRespelled(text, clock);
		return found === false && this.incomplete ? undefined : found;
	}

	private hasRespelled(text: string, clock: Clock): Truth {
		// A spreadsheet may have saved the rule's date as a serial number.
		if (this.numbers.size > 0 && readDate(text).kind !== 'unreadable') return undefined;
		const respellings = (this.respellings ??= new Respellings(this.texts, this.formats.dateOrder));
		const match = respellings.find(text, clock);
		if (match !== 'different')
			return { same: true, alike: this.formats.partly, doubtful: undefined }[match];
		const hasPart = [...partsOf(text), ...mentionsIn(text)].some(
			(part) => part !== text && respellings.find(part, clock) !== 'different',
		);
		if (hasPart) return this.formats.partly;
		// "Tomorrow" or "21/04" may be any of the listed days.
		return respellings.hasOnlyDates && readDate(text).kind === 'unreadable' ? undefined : false;
	}

	private add(entry: unknown): void {
		const text = comparableText(entry);
		if (text === undefined) {
			this.incomplete = true;
			return;
		}
		this.texts.add(text);
		const yesOrNo = yesOrNoWord(text);
		if (yesOrNo !== undefined) this.booleans.add(yesOrNo);
		if (text !== 'true' && text !== 'false') this.hasOnlyBooleans = false;
		const readings = this.readings(entry, text);
		const plain = typeof entry === 'number' || NUMERAL.test(text);
		const kind = readings.length > 1 ? this.doubtful : plain ? this.numbers : this.prices;
		for (const reading of readings) kind.add(reading);
	}

	private hasByMeaning(value: unknown, text: string): Truth {
		if (text === 'true' || text === 'false') {
			if (this.booleans.size > 0) return this.booleans.has(text === 'true');
			return typeof value === 'boolean' && this.texts.size > 0 ? undefined : false;
		}
		// Whether 1 or "on" means true is a guess.
		if (this.hasOnlyBooleans) return undefined;
		if (this.numbers.size + this.prices.size + this.doubtful.size === 0) return false;

		// 5 equals "R$ 5,00", but "US$ 5" does not.
		const plain = typeof value === 'number' || NUMERAL.test(text);
		const readings = this.readings(value, text);
		if (readings.some((one) => this.numbers.has(one) || (plain && this.prices.has(one)))) {
			return readings.length === 1 ? true : undefined;
		}
		return readings.some((one) => this.doubtful.has(one)) ? undefined : false;
	}

	private readings(value: unknown, text: string): number[] {
		if (typeof value === 'number') return [value];
		if (/^(?:\+|-?0\d)/.test(text)) return [];
		const reading = readAmount(text, this.formats.numberFormat);
		if (reading.kind === 'number') return [reading.value];
		return reading.kind === 'ambiguous' ? reading.readings : [];
	}
}
