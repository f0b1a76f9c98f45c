import type { NumberFormat } from '../values/amount';
import type { DateOrder } from '../values/date';

export type FigureUnit =
	'money' | 'percent' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

export interface Figure {
	/** An amount is any quantity: money, a percentage, a duration or a bare number. */
	kind: 'amount' | 'date' | 'time' | 'identifier' | 'link';
	unit?: FigureUnit;
	/** An amount's readings. */
	values?: number[];
	/** Those that a sum of money can be in, if it names one. */
	currencies?: readonly string[];
	/** A date's readings, as 2027-03-10, or as 03-10 where it has no year. */
	days?: string[];
	/** As it was written, and where. */
	text: string;
	index: number;
	/** A source supports this figure if it offers any of these keys. */
	needs: string[];
	/** The keys that it offers as a source. A full date also offers its day and month, for one. */
	offers: string[];
}

export interface FigureFormats {
	numberFormat?: NumberFormat;
	dateOrder?: DateOrder;
	/** A timestamp that names its own zone is read on this one's clocks. */
	timeZone?: string;
}

export type FigureMeaning = Omit<Figure, 'text' | 'index'>;

/** One way of writing figures. Every repetition in `pattern` is bounded, so a scan is linear. */
export interface FigureReader {
	pattern: RegExp;
	/** Undefined leaves the text to later readers; `skip` hides it from them. */
	read(match: RegExpExecArray, formats: FigureFormats): FigureMeaning | 'skip' | undefined;
}

/** A pattern that neither starts nor ends inside a word, a number or a code. */
export function standalone(source: string): RegExp {
	return new RegExp(String.raw`(?<![\p{L}\d]|\d[.,/])(?:${source})(?![\p{L}\d]|[.,/]\d)`, 'giu');
}
