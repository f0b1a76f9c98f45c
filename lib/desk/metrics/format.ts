import type { Language, Translated } from '../../core/language';
import { LOCALES } from '../../core/values/written';
import type { Range } from './figures';

/** Making a formatter takes far longer than using it, and a dashboard formats thousands of numbers. */
function formatter(
	options: Intl.NumberFormatOptions,
): (value: number | null, language: Language) => string {
	const formats: Partial<Translated<Intl.NumberFormat>> = {};
	return (value, language) =>
		value === null
			? '–'
			: (formats[language] ??= new Intl.NumberFormat(LOCALES[language], options)).format(value);
}

export const percent = formatter({ style: 'percent', maximumFractionDigits: 1 });
export const plain = formatter({ maximumFractionDigits: 3 });
export const signed = formatter({ maximumFractionDigits: 1, signDisplay: 'exceptZero' });

export function percentRange({ low, high }: Range, language: Language): string {
	return `${percent(low, language)}–${percent(high, language)}`;
}
