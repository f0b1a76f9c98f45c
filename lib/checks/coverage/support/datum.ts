// Is the datum there? Most of a question's words can match while the one that matters is absent.
import { FigureSet, findFigures } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import { sentencesOf } from '../../../core/text/words';
import { subjectOf } from '../question/acts';
import { type AskedKind, kindsAskedIn } from '../question/asked-kinds';
import { shapeOf } from '../question/asking';
import type { Question } from '../question/question';
import type { Part } from '../question/terms';
import { anyLanguage, COMMON_STEMS } from '../question/vocabulary';
import { bestSupports, type Measured, supportFor } from './evidence';

/** A price counts only in a passage that is nearly as much on the subject as the best one. */
const NEARLY_AS_GOOD = 0.75;
const NUMBERED_THING = new RegExp(
	String.raw`\b${anyLanguage('numberedThing')}(?: (?:number|n[uú]mero|n[oº°]\.?))?[ :]{1,2}$`,
	'i',
);

export type MissingDatum =
	| { kind: 'identifier' | 'plan' | 'figure' | 'name'; text: string }
	| { kind: AskedKind; text?: undefined };

/** Evidence about another order or another plan is no evidence at all. */
export function rulesOut({ kind }: MissingDatum): boolean {
	return kind === 'identifier' || kind === 'plan';
}

function missingFigures(question: Question, evidence: readonly Measured[]): MissingDatum[] {
	const asked = findFigures(question.text);
	if (asked.length === 0) return [];
	const known = new FigureSet(evidence.flatMap(({ passage }) => findFigures(passage.text)));
	return asked
		.filter((figure) => !known.has(figure))
		.map(({ kind, unit, text, index }) => {
			const before = question.text.slice(Math.max(0, index - 24), index);
			const isNumbered =
				kind === 'amount' && !unit && text.length > 2 && NUMBERED_THING.test(before);
			return { kind: kind === 'identifier' || isNumbered ? 'identifier' : 'figure', text };
		});
}

function missingInPart(
	{ text, terms }: Part,
	part: number,
	best: number,
	evidence: readonly Measured[],
): MissingDatum[] {
	const holds = (measured: Measured, at: number): boolean => !!measured.parts[part]?.held[at];
	const names = [...terms.entries()].filter(
		([, term]) => term.namesPlan || (term.isName && !term.isBackground && !/\d/.test(term.word)),
	);
	const { present = [], absent = [] } = Object.groupBy(names, ([at]) =>
		evidence.some((one) => holds(one, at)) ? 'present' : 'absent',
	);
	const onSubject = evidence.filter(
		(one) =>
			supportFor(part, one) >= best * NEARLY_AS_GOOD && present.every(([at]) => holds(one, at)),
	);
	return [
		...absent.map(([, term]): MissingDatum => {
			return { kind: term.namesPlan ? 'plan' : 'name', text: term.written };
		}),
		...kindsAskedIn(text)
			.filter((kind) => !onSubject.some(({ stated }) => stated.has(kind)))
			.map((kind) => ({ kind })),
	];
}

/** "Do you take Amex cards?", where a sentence on the subject lists the cards and leaves that one out. */
function missingFromList(
	{ text, terms }: Part,
	part: number,
	evidence: readonly Measured[],
	language: Language,
): string[] {
	if (shapeOf(text, language)('openQuestion')) return [];
	const subject = new Set(subjectOf(text, language).map(({ stem }) => stem));
	const absent = terms.filter(
		({ stem, isBackground }, at) =>
			subject.has(stem) &&
			!isBackground &&
			!COMMON_STEMS[language].has(stem) &&
			!evidence.some((one) => one.parts[part]?.held[at]),
	);
	if (absent.length === 0) return [];
	const listsOthers = (sentence: string): boolean =>
		shapeOf(sentence, language)('listJoint') &&
		subjectOf(sentence, language).some(({ stem }) => subject.has(stem));
	const hasList = evidence.some(({ passage }) => sentencesOf(passage.text).some(listsOthers));
	return hasList ? absent.map(({ written }) => written) : [];
}

export function missingOptions(
	{ parts, language }: Question,
	evidence: readonly Measured[],
): string[] {
	return parts.flatMap((one, part) => missingFromList(one, part, evidence, language));
}

export function missingData(question: Question, evidence: readonly Measured[]): MissingDatum[] {
	const best = bestSupports(question, evidence);
	return [
		...missingFigures(question, evidence),
		...question.parts.flatMap((one, part) => missingInPart(one, part, best[part] ?? 0, evidence)),
	];
}
