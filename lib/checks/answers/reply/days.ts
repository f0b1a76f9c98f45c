// Whether a weekday or "tomorrow" agrees with the date that it stands for.
import { type Figure, findFigures } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import { figureWord } from '../../../core/languages/figure-words';
import { GLOSSARY } from '../../../core/languages/reply-words';
import { fold } from '../../../core/text/fold';
import { foldedWords } from '../../../core/text/words';
import { dayOf } from '../../../core/time/day';
import { DAY_MS } from '../../../core/time/units';
import type { Finding } from '../../../core/types/answer-verdict';
import { ownFormats, type Reading } from './finding';
import { says } from './phrases';
import type { Sentence } from './sentences';
import { figuresOfData, figuresOfGrounds } from './source-figures';
import { conceptsOf } from './vocabulary';

interface DayWord {
	pattern: RegExp;
	fits(day: string, today: string): boolean;
	isToday?: boolean;
}

const whole = (source: string): RegExp => new RegExp(String.raw`\b${source}s?\b`, 'g');
const daysBetween = (from: string, to: string): number =>
	(Date.parse(to) - Date.parse(from)) / DAY_MS;

/** "The day after tomorrow" comes before "tomorrow". */
const DAY_WORDS: DayWord[] = [
	...[3, 2, 1, 0].map((at) => ({
		pattern: whole(figureWord(({ nearDays }) => nearDays[at])),
		fits: (day: string, today: string) => daysBetween(today, day) === at - 1,
		isToday: at === 1,
	})),
	...[0, 1, 2, 3, 4, 5, 6].map((at) => ({
		pattern: whole(figureWord(({ weekdays }) => weekdays[at])),
		fits: (day: string) => new Date(day).getUTCDay() === at,
	})),
];
/** All that may stand between a day and its date: "Wednesday, the 10th of March", "10/03 (quarta)". */
const JOINT = /^[\s,(*_–-]*(?:(?:the|dia|el|is|e|es|sera|cai em|que e)[\s,]+){0,2}[(*_]*$/;
const MOST_DAYS = 14;
const RECENT_MESSAGES = 5;
const STATES_TODAY =
	/(?:current (?:date|time)|today|hoje|hoy|(?:data|fecha) a[c]?tual|agora|now)\b[^\d\n]{0,30}\d[^\n]{0,30}/gi;

function dayWordsIn(folded: string): { word: DayWord; text: string; index: number }[] {
	let unread = folded;
	return DAY_WORDS.flatMap((word) => {
		const found = [...unread.matchAll(word.pattern)];
		unread = unread.replace(word.pattern, (text) => '#'.repeat(text.length));
		return found.map(({ 0: text, index }) => ({ word, text, index }));
	});
}

/** Today's date, and those that the customer's "tomorrow" or "on Friday" can mean. */
export function daysMeant({ grounds, formats, now }: Reading): string[] {
	const today = dayOf(now, formats.timeZone);
	const named = dayWordsIn(fold(grounds.customer.slice(-RECENT_MESSAGES).join('\n')));
	return Array.from({ length: MOST_DAYS + 1 }, (_, at) =>
		dayOf(Date.parse(today) + (at - 1) * DAY_MS),
	).filter((day) => day === today || named.some(({ word }) => word.fits(day, today)));
}

export function withoutDayWords(text: string): string {
	return DAY_WORDS.reduce((rest, { pattern }) => rest.replace(pattern, ' '), fold(text));
}

const WEEK = [
	'monday',
	'tuesday',
	'wednesday',
	'thursday',
	'friday',
	'saturday',
	'sunday',
] as const;
const SHORT_NAMES = new Map(
	Object.values(GLOSSARY).flatMap((names) =>
		WEEK.map((day, at) => [fold(names[day]).slice(0, 3), at] as const),
	),
);
const SHORT_NAME = `(${[...SHORT_NAMES.keys()].join('|')})[a-z]{0,6}(?:-feira)?\\.?`;
const RANGE = new RegExp(
	`\\b${SHORT_NAME}(?: (?:to|through|a|ate|al?|hasta) | ?[-–] ?)${SHORT_NAME}`,
	'g',
);

export function namesDay(text: string, language: Language): boolean {
	const days = new Set<string>([...WEEK, 'weekend']);
	return foldedWords(text).some((word) => conceptsOf(word, language).some((one) => days.has(one)));
}

/** The names, in `language`, of the days that "Mon-Fri" or "de terça a domingo" take in. */
export function daysInRanges(text: string, language: Language): string[] {
	return [...fold(text).matchAll(RANGE)].flatMap(([, first = '', last = '']) => {
		const [from, to] = [SHORT_NAMES.get(first) ?? 0, SHORT_NAMES.get(last) ?? 0];
		const isWithin = (at: number): boolean => (at - from + 7) % 7 <= (to - from + 7) % 7;
		return WEEK.filter((_day, at) => isWithin(at)).map((day) => GLOSSARY[language][day]);
	});
}

const fullDays = (figures: readonly Pick<Figure, 'days'>[]): string[] =>
	[...new Set(figures.flatMap(({ days = [] }) => days))].filter((day) => day.length > 5);

class Calendar {
	/** By the clock, and as any source states it. */
	readonly todays: string[];
	readonly lookedUp: string[];
	/** The days that a tool has just named in words. */
	readonly named: Set<DayWord>;

	constructor(private readonly reading: Reading) {
		const { grounds, formats, now } = reading;
		const text = grounds.trusted.map(({ value }) => value).join('\n');
		const stated = (text.match(STATES_TODAY) ?? []).flatMap((one) => findFigures(one, formats));
		this.todays = [dayOf(now, formats.timeZone), ...fullDays(stated).slice(0, 4)];
		const recent = grounds.calls.filter((call) => call.isRecent && !call.failed);
		this.lookedUp = fullDays(
			figuresOfData(
				recent.flatMap(({ data }) => data),
				formats,
			),
		);
		const results = recent.flatMap(({ data }) => data.map(({ value }) => value)).join('\n');
		this.named = new Set(dayWordsIn(fold(results)).map(({ word }) => word));
	}

	private *figuresGiven(): Generator<Pick<Figure, 'days'>[]> {
		const { grounds, formats } = this.reading;
		yield* figuresOfGrounds(this.reading);
		yield findFigures(grounds.customer.join('\n'), formats);
	}

	/** Of a date's readings, those that a source gives. Failing that, one with no year is the nearest. */
	resolve(days: readonly string[]): string[] {
		const fits = (one: string): boolean => days.some((day) => one.endsWith(day));
		for (const figures of this.figuresGiven()) {
			const given = fullDays(figures).filter(fits);
			if (given.length > 0) return given;
		}
		const nearest = (day: string, today: string): string[] =>
			[-1, 0, 1]
				.map((later) => `${Number(today.slice(0, 4)) + later}-${day}`)
				.filter((one) => daysBetween(today, one) > -120 && daysBetween(today, one) < 300);
		return days.flatMap((day) =>
			day.length > 5 ? day : this.todays.flatMap((today) => nearest(day, today)),
		);
	}

	agree(word: DayWord, days: readonly string[]): boolean {
		return days.some((day) => this.todays.some((today) => word.fits(day, today)));
	}
}

export function wrongDays(reading: Reading): Finding[] {
	const { sentences, language, grounds } = reading;
	let known: Calendar | undefined;
	let documents: Set<DayWord> | undefined;

	function isWrong(
		sentence: Sentence,
		{ word, text, index }: ReturnType<typeof dayWordsIn>[number],
	): boolean {
		const calendar = (known ??= new Calendar(reading));
		const folded = fold(sentence.text);
		const dates = findFigures(folded, ownFormats(reading)).filter(({ days }) => days?.length);
		const beside = dates.find((date) =>
			JOINT.test(
				date.index > index
					? folded.slice(index + text.length, date.index)
					: folded.slice(date.index + date.text.length, index).replace(/^,/, ';'),
			),
		);
		if (beside) return !calendar.agree(word, calendar.resolve(beside.days ?? []));

		// With no date beside it, it stands for one that a tool has just given.
		if (dates.length > 0 || word.isToday || calendar.lookedUp.length === 0 || sentence.asks)
			return false;
		if (says(sentence.plain, 'negation', language) || says(sentence.plain, 'noClaim', language))
			return false;
		if (calendar.named.has(word)) return false;
		documents ??= new Set(
			dayWordsIn(fold(grounds.trusted.map(({ value }) => value).join('\n'))).map((one) => one.word),
		);
		const isOfDocuments = documents.has(word) && !says(sentence.plain, 'yours', language);
		return !isOfDocuments && !calendar.agree(word, calendar.lookedUp);
	}

	return sentences.flatMap((sentence) =>
		dayWordsIn(fold(sentence.text))
			.slice(0, MOST_DAYS)
			.filter((found) => isWrong(sentence, found))
			.map(({ text }): Finding => ({ signal: 'wrong_day', sentence: sentence.text, figure: text })),
	);
}
