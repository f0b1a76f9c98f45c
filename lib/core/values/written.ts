// Numbers, money and times as a reader of each language expects them.
import { LRUCache } from 'lru-cache';
import type { Language } from '../language';
import { perLanguage } from '../languages';

export const LOCALES = perLanguage(({ about }) => about.locale);

// Making a formatter takes far longer than using it.
const moneyFormats = new LRUCache<string, Intl.NumberFormat>({ max: 50 });
const timeFormats = new LRUCache<string, Intl.DateTimeFormat>({ max: 50 });

/** Nothing is rounded away: what a reviewer reads is what runs. */
export function formatMoney(amount: number, language: Language, currency?: string): string {
	const cents = currency !== undefined || !Number.isInteger(amount);
	const key = `${language} ${currency} ${cents}`;
	let format = moneyFormats.get(key);
	if (!format) {
		const kind: Intl.NumberFormatOptions =
			currency && /^[A-Z]{3}$/.test(currency)
				? { style: 'currency', currency }
				: { minimumFractionDigits: cents ? 2 : 0 };
		format = new Intl.NumberFormat(LOCALES[language], { ...kind, maximumFractionDigits: 8 });
		moneyFormats.set(key, format);
	}
	return format.format(amount);
}

const CLOCK = { hour: '2-digit', minute: '2-digit' } as const;
const DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME_FORMS = {
	whole: { ...DATE, ...CLOCK, timeZoneName: 'short' },
	date: DATE,
	clock: CLOCK,
} as const;

export function formatTime(
	at: number,
	language: Language,
	timeZone: string,
	form: keyof typeof TIME_FORMS = 'whole',
): string {
	const key = `${language} ${timeZone} ${form}`;
	let format = timeFormats.get(key);
	if (!format) {
		format = new Intl.DateTimeFormat(LOCALES[language], { ...TIME_FORMS[form], timeZone });
		timeFormats.set(key, format);
	}
	return format.format(at);
}

/** "in 5 minutes", "2 days ago" */
export function formatFromNow(ms: number, language: Language): string {
	const minutes = Math.ceil(ms / 60_000);
	const format = new Intl.RelativeTimeFormat(LOCALES[language]);
	if (Math.abs(minutes) < 90) return format.format(minutes, 'minute');
	return Math.abs(minutes) < 48 * 60
		? format.format(Math.round(minutes / 60), 'hour')
		: format.format(Math.round(minutes / 1440), 'day');
}
