// The figures of a source. In data, the name of a number's field says what it can support.
import type { FigureMeaning } from '../../../core/figures/figure';
import { asAmount, asField, asMoney } from '../../../core/figures/figure-keys';
import { asMoment } from '../../../core/figures/figure-times';
import { type FigureFormats, findFigures } from '../../../core/figures/figures';
import { figureWord } from '../../../core/languages/figure-words';
import { sentencesOf } from '../../../core/text/words';
import { wallClockAt } from '../../../core/time/day';
import { currenciesOf } from '../../../core/values/currency';
import type { Reading } from './finding';
import { type Datum, isPassage } from './grounds';
import { isNamedFor, nameInWords, words } from './phrases';
import { stemsOf } from './source-clauses';

const MESSAGES_SPOKEN_OF = 4;
const MONEY = words(`${figureWord(({ money }) => money)}s?`);
const CENTS = words(figureWord(({ cents }) => cents));
const COUNT = words(`${figureWord(({ counts }) => counts)}s?`);
const SHARE = words(figureWord(({ share }) => share));
const SPANS = (['minute', 'hour', 'day', 'week', 'month', 'year'] as const).map(
	(unit) => [unit, words(figureWord(({ units }) => units[unit]))] as const,
);
const CURRENCY_FIELD = /currency|moeda|moneda|divisa/i;
const NUMBER = /^-?\d[\d.,]{0,20}$/;
/** Seconds or milliseconds since 1970, in this century's first decades. */
const EPOCH = /^[12]\d{9}(?:\d{3})?$/;
const DIGITS = /[1-9]\d*/g;

const currencyFields = new WeakMap<object, string | undefined>();

/** A list is not searched: it has no names. */
function currencyFieldOf(holder: object): string | undefined {
	if (Array.isArray(holder)) return undefined;
	if (!currencyFields.has(holder)) {
		const [, mark] = Object.entries(holder).find(([key]) => CURRENCY_FIELD.test(key)) ?? [];
		currencyFields.set(holder, typeof mark === 'string' ? mark : undefined);
	}
	return currencyFields.get(holder);
}

function meaningsOf(values: number[], { path, holders }: Datum): FigureMeaning[] {
	const names = path.filter((key) => !/^\d+$/.test(key)).map(nameInWords);
	const name = names.at(-1) ?? '';
	const mark = holders.map(currencyFieldOf).find(Boolean);
	const code = /(?<= )(?:brl|usd|eur|gbp|mxn|ars|clp|reais)$/.exec(name)?.[0] ?? mark;
	const currencies = code ? currenciesOf(code) : undefined;
	const inCents = (): FigureMeaning =>
		asMoney(
			values.map((value) => value / 100),
			currencies,
		);
	if (CENTS.test(name)) return [inCents()];
	const span = SPANS.find(([, pattern]) => pattern.test(name))?.[0];
	if (span && !MONEY.test(name)) return [asAmount(values, span)];
	if (COUNT.test(name)) return [asAmount(values)];

	const meanings = [MONEY.test(name) ? asAmount(values) : asField(values)];
	const isWhole = values.every(Number.isInteger);
	const isWorkedOut = names.length === 1 || /^(?:response|result)$/.test(name);
	const isMoney =
		names.slice(-3).some((one) => MONEY.test(one)) ||
		(isWorkedOut && isNamedFor(names[0] ?? '', 'calculator')) ||
		(!isWhole && !SHARE.test(name));
	if (isMoney && !/percent|pct|porcent/.test(name)) {
		meanings.push(asMoney(values.slice(-1), currencies));
		// Stripe and its like count in cents, and write "brl" in lower case.
		if (isWhole && mark && /^[a-z]{3}$/.test(mark)) meanings.push(inCents());
	}
	if (SHARE.test(name)) {
		const percents = values.flatMap((value) => (value < 1 ? [value, value * 100] : value));
		meanings.push(asAmount(percents, 'percent'));
	}
	return meanings;
}

function readDatum(datum: Datum, formats: FigureFormats): FigureMeaning[] {
	const { value, path } = datum;
	if (typeof value === 'boolean') return [];
	const text = String(value).trim();
	if (path.length > 0 && !/[\d\s@.]/.test(text)) return [];
	if (path.length === 0 || !NUMBER.test(text)) return findFigures(text, formats);
	const isExact = typeof value === 'number' || /\.\d{4}/.test(text);
	const read = isExact && !/^\d{5,}$/.test(text) ? [] : findFigures(text, formats);
	const number = Math.abs(Number(text));
	const values = isExact
		? [number]
		: (read[0]?.values ?? (/^[1-9]\d*$/.test(text) ? [number] : []));
	if (isExact && !Number.isInteger(number)) values.push(Number(number.toFixed(2)));
	const moment = EPOCH.test(text)
		? asMoment([wallClockAt(text.length > 10 ? number : number * 1000, formats.timeZone)])
		: undefined;
	const meanings = values.length > 0 ? meaningsOf(values, datum) : [];
	const isCents = CENTS.test(nameInWords(path.at(-1) ?? ''));
	const others = isCents ? [] : read.filter(({ kind }) => kind !== 'amount');
	return [...meanings, ...others, ...(moment ? [moment] : [])];
}

const remembered = new WeakMap<Datum, FigureMeaning[]>();

/** A datum belongs to one check, whose parts each ask for its figures. */
export function figuresOfDatum(datum: Datum, formats: FigureFormats): FigureMeaning[] {
	const figures = remembered.get(datum) ?? readDatum(datum, formats);
	remembered.set(datum, figures);
	return figures;
}

/** With those in the names of its fields: a calendar may be keyed by date. */
export function figuresOfData(data: readonly Datum[], formats: FigureFormats): FigureMeaning[] {
	const keys = new Set(
		data.flatMap(({ path }) => path.filter((key) => /\d/.test(key) && !/^\d{1,4}$/.test(key))),
	);
	return [
		...data.flatMap((datum) => figuresOfDatum(datum, formats)),
		...findFigures([...keys].join('\n'), formats),
	];
}

/** Finding figures is slow, so the data that share digits with the reply come first. */
export function* figuresOfGrounds({
	grounds,
	formats,
	sentences,
}: Reading): Generator<FigureMeaning[]> {
	const stated = new Set(sentences.flatMap(({ text }) => text.match(DIGITS) ?? []));
	for (const part of grounds.likeliestFirst()) {
		for (const datum of part) {
			if (
				String(datum.value)
					.match(DIGITS)
					?.some((digits) => stated.has(digits))
			)
				yield figuresOfDatum(datum, formats);
		}
	}
	for (const part of grounds.likeliestFirst()) yield figuresOfData(part, formats);
}

/** Those of the data, and of the documents' sentences that share a word with the end of the conversation. */
export function figuresSpokenOf({
	grounds,
	formats,
	sentences,
	language,
}: Reading): FigureMeaning[] {
	const talk = [
		...grounds.customer.slice(-MESSAGES_SPOKEN_OF),
		...grounds.agent.slice(-MESSAGES_SPOKEN_OF),
		...sentences.map(({ text }) => text),
	];
	const stems = new Set(stemsOf(talk.join('\n'), language));
	return grounds.trusted.flatMap((datum) => {
		if (!isPassage(datum)) return figuresOfDatum(datum, formats);
		return sentencesOf(String(datum.value))
			.filter((one) => /\d/.test(one) && stemsOf(one, language).some((stem) => stems.has(stem)))
			.flatMap((one) => findFigures(one, formats));
	});
}
