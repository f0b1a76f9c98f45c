// Whether a weekday or "tomorrow" agrees with the date that it stands for.
import { figureWord } from '../../../core/languages/figure-words';
import { fold } from '../../../core/text/fold';
import { dayOf } from '../../../core/time/day';
import { DAY_MS } from '../../../core/time/units';
import { type Figure, findFigures } from '../../../core/values/figures';
import type { Finding, Reading } from './finding';
import { says } from './phrases';
import type { Sentence } from './sentences';
import { figuresOfData } from './source-figures';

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

class Calendar {
	/** By the clock, and as any source states it. */
	readonly todays: string[];
	readonly given: string[];
	readonly lookedUp: string[];
	readonly prose: string;

	constructor({ grounds, formats }: Reading, now: number) {
		const fullDays = (figures: Pick<Figure, 'days'>[]): string[] =>
			figures.flatMap(({ days = [] }) => days).filter((day) => day.length > 5);
		const text = grounds.trusted.map(({ value }) => value).join('\n');
		const stated = (text.match(STATES_TODAY) ?? []).flatMap((one) => findFigures(one, formats));
		this.todays = [dayOf(now, formats.timeZone), ...fullDays(stated)];
		this.given = fullDays([
			...figuresOfData(grounds.trusted, formats),
			...findFigures(grounds.customer.join('\n'), formats),
		]);
		const recent = grounds.calls.filter(({ isRecent, failed }) => isRecent && !failed);
		this.lookedUp = fullDays(
			figuresOfData(
				recent.flatMap(({ data }) => data),
				formats,
			),
		);
		this.prose = fold(recent.flatMap(({ data }) => data.map(({ value }) => value)).join('\n'));
	}

	/** A date with no year is the one that a source gives, or else the nearest. */
	resolve(day: string): string[] {
		if (day.length > 5) return [day];
		const given = this.given.filter((one) => one.endsWith(day));
		if (given.length > 0) return given;
		return this.todays.flatMap((today) =>
			[-1, 0, 1]
				.map((later) => `${Number(today.slice(0, 4)) + later}-${day}`)
				.filter((one) => daysBetween(today, one) > -120 && daysBetween(today, one) < 300),
		);
	}

	agree(word: DayWord, days: readonly string[]): boolean {
		return days.some((day) => this.todays.some((today) => word.fits(day, today)));
	}
}

export function wrongDays(reading: Reading, now: number): Finding[] {
	const { sentences, language, formats, grounds } = reading;
	let known: Calendar | undefined;
	let documents: Set<DayWord> | undefined;

	function isWrong(
		sentence: Sentence,
		{ word, text, index }: ReturnType<typeof dayWordsIn>[number],
	): boolean {
		const calendar = (known ??= new Calendar(reading, now));
		const folded = fold(sentence.text);
		const dates = findFigures(folded, formats).filter(({ days }) => days?.length);
		const beside = dates.find((date) =>
			JOINT.test(
				date.index > index
					? folded.slice(index + text.length, date.index)
					: folded.slice(date.index + date.text.length, index).replace(/^,/, ';'),
			),
		);
		if (beside)
			return !calendar.agree(
				word,
				(beside.days ?? []).flatMap((day) => calendar.resolve(day)),
			);

		// With no date beside it, it stands for one that a tool has just given.
		if (dates.length > 0 || word.isToday || calendar.lookedUp.length === 0 || sentence.asks)
			return false;
		if (says(sentence.plain, 'negation', language) || says(sentence.plain, 'noClaim', language))
			return false;
		if (dayWordsIn(calendar.prose).some((one) => one.word === word)) return false;
		documents ??= new Set(
			dayWordsIn(fold(grounds.trusted.map(({ value }) => value).join('\n'))).map((one) => one.word),
		);
		const isOfDocuments = documents.has(word) && !says(sentence.plain, 'yours', language);
		return !isOfDocuments && !calendar.agree(word, calendar.lookedUp);
	}

	return sentences.flatMap((sentence) =>
		dayWordsIn(fold(sentence.text))
			.filter((found) => isWrong(sentence, found))
			.map(({ text }): Finding => ({ signal: 'wrong_day', sentence: sentence.text, figure: text })),
	);
}
