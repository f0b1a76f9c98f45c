import type { FigureFormats } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import type { Grounds } from './grounds';
import type { Sentence } from './sentences';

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
