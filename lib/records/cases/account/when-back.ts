import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { dayNumberOf } from '../../../core/time/day';
import type { WorkingHours } from '../../../core/time/working-hours';

const DAYS_IN_WEEK = 7;

/** What a customer is told out of hours. Nothing while the team is at work. */
export function whenBack(hours: WorkingHours, language: Language, now: number): string | undefined {
	const back = hours.opensAt(now);
	if (back <= now) return undefined;
	const { timeZone } = hours;
	const say = SAY[language].channels;
	const written = (form: Intl.DateTimeFormatOptions): string =>
		new Intl.DateTimeFormat(language, { ...form, timeZone }).format(back);
	const days = dayNumberOf(back, timeZone) - dayNumberOf(now, timeZone);
	const date = days < DAYS_IN_WEEK ? {} : ({ day: 'numeric', month: 'long' } as const);
	const day =
		days < 2
			? new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day')
			: say.onDay(written({ weekday: 'long', ...date }));
	return say.away(day, written({ hour: 'numeric', minute: '2-digit' }));
}

export function closedWith(reply: string, sentence: string | undefined): string {
	return sentence === undefined || reply.includes(sentence) ? reply : `${reply} ${sentence}`.trim();
}
