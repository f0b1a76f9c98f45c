// Whether each amount, date, time, code and link of a reply has a source.
import type { FigureMeaning } from '../../../core/figures/figure';
import { asAmount } from '../../../core/figures/figure-keys';
import { type Figure, FigureSet, findFigures } from '../../../core/figures/figures';
import { readSpelledNumber, SPELLED_NUMBER } from '../../../core/figures/spelled-numbers';
import { figureWord } from '../../../core/languages/figure-words';
import type { Finding } from '../../../core/types/answer-verdict';
import { lazily } from '../../../core/values/lazily';
import { daysMeant } from './days';
import { ownFormats, type Reading } from './finding';
import { dataIn, type Datum } from './grounds';
import { LazySet } from './lazy-set';
import { isNamedFor, plain, says, words } from './phrases';
import { type Sentence, sentencesIn } from './sentences';
import { figuresOfData, figuresOfDatum, figuresOfGrounds, figuresSpokenOf } from './source-figures';
import { isReachable, reachableFrom } from './sums';

const LARGEST_COUNT = 100;
const YEAR = words(figureWord(({ units }) => units.year));
const RECALLED_REPLIES = 3;
/** Among more prices than these, only those that the conversation has named are added up. */
const FEW_PRICES = 6;
const SPELLED = new RegExp(String.raw`(?<!\p{L})${SPELLED_NUMBER}(?!\p{L})`, 'giu');
/** The number in "Option 2:" only counts the reply's own points. */
const LABEL = /^[^\p{L}]{0,12}(?:\p{L}+ ){1,2}#?$/u;

/** "MP3" and "the 90s" name no record. */
const WORD_WITH_DIGIT = /^(?:\p{L}{2}\d|\d0s)$/u;

const isMoney = ({ unit }: FigureMeaning): boolean => unit === 'money';
const valuesOf = (figures: readonly FigureMeaning[]): number[] =>
	figures.flatMap(({ values = [] }) => values);
const spelledIn = (text: string): number[] => (text.match(SPELLED) ?? []).map(readSpelledNumber);

function listsIn(data: readonly Datum[]): unknown[][] {
	return [...new Set(data.flatMap(({ holders }) => holders.filter((one) => Array.isArray(one))))];
}

/** The total of each list of prices in the data, such as an order's lines. The newest first. */
function listTotals({ grounds, formats }: Reading): number[] {
	const totals = new Map<object, Map<string, number>>();
	for (const datum of grounds.trusted) {
		const [holder, list] = datum.holders;
		if (!holder || !Array.isArray(list) || typeof datum.value !== 'number') continue;
		const [price] = valuesOf(figuresOfDatum(datum, formats).filter(isMoney));
		if (price === undefined) continue;
		const byField = totals.get(list) ?? new Map<string, number>();
		const field = datum.path.at(-1) ?? '';
		totals.set(list, byField.set(field, (byField.get(field) ?? 0) + price));
	}
	return [...totals.values()].flatMap((byField) => [...byField.values()]).reverse();
}

class Support {
	private readonly known: LazySet;
	private readonly given = lazily(() =>
		figuresOfData(this.reading.grounds.trusted, this.reading.formats),
	);
	private readonly spokenOf = lazily(() => figuresSpokenOf(this.reading));
	private readonly lengths = lazily(() =>
		listsIn(this.reading.grounds.trusted)
			.map(({ length }) => length)
			.reverse(),
	);
	private readonly totals = lazily(() => listTotals(this.reading).slice(0, 3));
	private readonly said = lazily(() =>
		this.reading.grounds.customer
			.toReversed()
			.flatMap((text) => [...findFigures(text, this.reading.formats), asAmount(spelledIn(text))]),
	);
	private readonly saidByCustomer = lazily(
		() => new FigureSet([...this.said(), ...findFigures(daysMeant(this.reading).join('\n'))]),
	);

	constructor(private readonly reading: Reading) {
		this.known = new LazySet(this.sourced().map((some) => some.flatMap(({ offers }) => offers)));
	}

	private *sourced(): Generator<FigureMeaning[]> {
		const { grounds, formats } = this.reading;
		yield [asAmount([0, 1])];
		yield* figuresOfGrounds(this.reading);
		const texts = grounds.trusted.flatMap(({ value }) => (typeof value === 'string' ? value : []));
		yield [asAmount([...this.lengths(), ...[...new Set(texts)].flatMap(spelledIn)])];
		// "There is no flight on the 19th" repeats what was searched for.
		const searches = grounds.calls.filter(({ name }) => !isNamedFor(name, 'thinking'));
		const searched = figuresOfData(dataIn(searches.map(({ args }) => args)), formats);
		yield searched.filter(({ kind }) => kind === 'date');
	}

	has({ needs }: FigureMeaning): boolean {
		return needs.length === 0 || this.known.hasAny(needs);
	}

	/** A source says "under 16", with no word for years. */
	isAge({ unit, values = [] }: Figure, { plain: text }: Sentence): boolean {
		return (
			unit === 'year' && says(text, 'age', this.reading.language) && this.has(asAmount(values))
		);
	}

	/** The customer's code or date may be said back. Their price or span only as theirs, or to refuse it. */
	isEcho(figure: Figure, { plain: text, asks }: Sentence): boolean {
		const { language } = this.reading;
		const { kind, unit, values = [] } = figure;
		const isSaid =
			this.saidByCustomer().has(figure) || (!!unit && this.saidByCustomer().has(asAmount(values)));
		if (!isSaid) return false;
		if (kind === 'identifier') return true;
		const before = text.slice(0, Math.max(0, text.indexOf(figure.text.toLowerCase())));
		const clause = before.split(/[,;:] /).at(-1) ?? '';
		if (says(isMoney(figure) ? clause : before, 'denial', language)) return true;
		const asserts = says(text, 'yes', language) || says(text, 'assertion', language);
		const isBare = kind === 'amount' && !unit && !says(text, 'yes', language);
		if (asserts && !asks && !isBare) return false;
		if (kind !== 'link' && !unit) return true;
		return (
			says(text, 'attribution', language) ||
			(unit === 'hour' && /\dh/.test(figure.text)) ||
			(!!unit && !isMoney(figure) && unit !== 'percent' && !says(text, 'commitment', language))
		);
	}

	/** The prices that a reply may have added up, for one in that currency. */
	private pricesFor(figure: Figure, stated: readonly Figure[]): number[][] {
		const { grounds, formats } = this.reading;
		const fits = (other: FigureMeaning): boolean =>
			other.offers.some((key) => key.startsWith('price:')) &&
			(!other.currencies ||
				!figure.currencies ||
				other.currencies.some((code) => figure.currencies?.includes(code)));
		const own = valuesOf(stated.filter(fits)).reverse();
		const recalled = grounds.agent
			.slice(-RECALLED_REPLIES)
			.reverse()
			.flatMap((text) => findFigures(text, formats))
			.filter((one) => fits(one) && this.has(one));
		const among = (figures: FigureMeaning[]): number[] => [
			...new Set(valuesOf(figures.filter(fits))),
		];
		const few = [this.given, this.spokenOf]
			.values()
			.map((some) => among(some()))
			.find(({ length }) => length <= FEW_PRICES);
		const rest = [...(few ?? []), ...valuesOf(recalled)];
		return [own, [...own.slice(0, 4), ...this.totals(), ...rest]];
	}

	/** "Two passengers with 2 bags each have 4 in all." */
	isCounted({ kind, unit, values: [value] = [] }: Figure, { plain: text }: Sentence): boolean {
		if (kind !== 'amount' || unit || !value || !says(text, 'total', this.reading.language))
			return false;
		const counts = [...spelledIn(text), ...valuesOf(this.said()), ...this.lengths().slice(0, 3)];
		return counts.some(
			(count) =>
				count > 1 &&
				value / count > 1 &&
				value <= LARGEST_COUNT &&
				this.has(asAmount([value / count])),
		);
	}

	/** `stated` are the reply's figures that have been found right so far. */
	isWorkedOut(figure: Figure, stated: readonly Figure[], sentence: Sentence): boolean {
		const { language, sentences } = this.reading;
		const [value] = figure.values ?? [];
		if (!isMoney(figure) || value === undefined) return false;
		const isCount = (count: number): boolean =>
			Number.isInteger(count) && count > 1 && count <= LARGEST_COUNT;
		const countsIn = (figures: readonly FigureMeaning[]): number[] =>
			valuesOf(figures.filter((one) => !isMoney(one) && one.unit !== 'percent')).filter(isCount);
		const inSentence = [
			...countsIn(findFigures(sentence.text)),
			...spelledIn(sentence.text).filter(isCount),
		];
		if (
			inSentence.length === 0 &&
			!says(sentence.plain, 'sum', language) &&
			!says(sentence.plain, 'less', language)
		)
			return false;
		const wanted = plain([...this.reading.grounds.customer.slice(-2), sentence.text].join(' '));
		const counts = [
			...inSentence,
			...(says(wanted, 'pair', language) ? [2] : []),
			...(YEAR.test(sentence.plain) ? [12] : []),
			...sentences.flatMap(({ text }) => spelledIn(text)).filter(isCount),
			...countsIn(this.said()).slice(0, 2),
			...this.lengths().filter(isCount).slice(0, 2),
			...countsIn(stated),
		];
		const percents = valuesOf(
			[...stated, ...this.given()].filter(({ unit }) => unit === 'percent'),
		);
		const subtracts = says(sentence.plain, 'less', language);
		return this.pricesFor(figure, stated).some((prices) =>
			isReachable(value, reachableFrom({ prices, counts, percents, subtracts })),
		);
	}
}

export interface FigureFindings {
	figures: number;
	findings: Finding[];
}

/** Beyond these, no more sums are tried. */
const MOST_SUMS = 12;

interface Stated {
	figure: Figure;
	sentence: Sentence;
}

function isLabel({ text, index }: Figure, line: string): boolean {
	const isHeading = /^[*_]*(?::|$| [-–(])/.test(line.slice(index + text.length));
	return /^#?\d$/.test(text) && isHeading && LABEL.test(line.slice(0, index));
}

/** A source may write 2 as "2.000", but an agent means two thousand. */
function asThousands(figure: Figure): Figure {
	const [small, large] = figure.values ?? [];
	if (large === undefined || !Number.isInteger(small)) return figure;
	return { ...figure, needs: figure.needs.filter((key) => !key.endsWith(`:${small}`)) };
}

function figuresIn(sentences: readonly Sentence[], reading: Reading): Stated[] {
	const formats = ownFormats(reading);
	return sentences.flatMap((sentence) =>
		findFigures(sentence.text, formats)
			.filter((figure) => !isLabel(figure, sentence.text) && !WORD_WITH_DIGIT.test(figure.text))
			.map((figure) => ({ figure: asThousands(figure), sentence })),
	);
}

function sumsAmong(all: readonly Stated[], support: Support): Figure[] {
	const known = all.map(({ figure }) => figure).filter((figure) => support.has(figure));
	const open = all
		.filter(({ figure }) => isMoney(figure) && !support.has(figure))
		.slice(0, MOST_SUMS);
	const sums: Figure[] = [];
	// Twice, as a total may stand before the subtotals that it is made of.
	for (const { figure, sentence } of [...open, ...open]) {
		if (!sums.includes(figure) && support.isWorkedOut(figure, [...known, ...sums], sentence))
			sums.push(figure);
	}
	return sums;
}

export function unsupportedFigures(reading: Reading): FigureFindings {
	const all = figuresIn(reading.sentences, reading);
	if (all.length === 0) return { figures: 0, findings: [] };
	const support = new Support(reading);
	let open = all.filter(
		({ figure, sentence }) =>
			!support.has(figure) &&
			!support.isAge(figure, sentence) &&
			!support.isEcho(figure, sentence) &&
			!support.isCounted(figure, sentence),
	);
	if (open.some(({ figure }) => isMoney(figure))) {
		// An earlier reply's sum is no source, but it can be worked out again.
		const earlier = reading.grounds.agent
			.slice(-RECALLED_REPLIES)
			.flatMap((text) =>
				sumsAmong(figuresIn(sentencesIn(text, reading.language), reading), support),
			);
		const sums = new FigureSet([...earlier, ...sumsAmong(all, support)]);
		open = open.filter(({ figure }) => !isMoney(figure) || !sums.has(figure));
	}
	const findings = open.map(({ figure, sentence }): Finding => ({
		signal: 'unsupported_figure',
		sentence: sentence.text,
		figure: figure.text,
	}));
	return { figures: all.length, findings };
}
