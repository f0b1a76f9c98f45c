import type { FigureFormats } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import type { Grounds } from './grounds';
import type { Sentence } from './sentences';

export type ReplyFault =
	| 'debris'
	| 'wrong_language'
	| 'unproven_deed'
	| 'empty_promise'
	| 'unsupported_figure'
	| 'wrong_day'
	| 'unsupported_claim';

export interface Finding {
	signal: ReplyFault;
	/** The sentence that failed. */
	sentence: string;
	/** The figure or the day in it. */
	figure?: string;
}

/** What each part of the check is given. */
export interface Reading {
	sentences: Sentence[];
	/** The reply's own. */
	language: Language;
	grounds: Grounds;
	formats: FigureFormats;
	now: number;
}

/** Whoever reads Portuguese or Spanish takes 11/03 for March. */
export function ownFormats({ formats, language }: Reading): FigureFormats {
	const isOpen = (formats.dateOrder ?? 'auto') === 'auto';
	return isOpen && language !== 'en' ? { ...formats, dateOrder: 'dayFirst' } : formats;
}
