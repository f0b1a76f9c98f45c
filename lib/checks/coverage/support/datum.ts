// Is the datum there? Most of a question's words can match while the one that matters is absent.
import { FigureSet } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { sentencesOf } from '../../../core/text/words';
import { isVague, subjectOf } from '../question/acts';
import { type AskedKind, kindsAskedIn } from '../question/asked-kinds';
import { plainly, shapeOf } from '../question/asking';
import type { Question } from '../question/question';
import { lookAlike, type Reference, referencesIn } from '../question/references';
import type { Part } from '../question/terms';
import { COMMON_STEMS } from '../question/vocabulary';
import { figuresIn } from '../question/remembered';
import { bestSupports, type Measured, supportFor } from './evidence';

/** A price counts only in a passage that is nearly as much on the subject as the best one. */
const NEARLY_AS_GOOD = 0.75;

export type MissingDatum =
	/** A reference is an identifier in a general question, which general evidence may answer. */
	| { kind: 'identifier' | 'reference' | 'plan' | 'figure' | 'name'; text: string }
	| { kind: AskedKind; text?: undefined };

/** Evidence about another order or another plan is no evidence at all. */
export function rulesOut({ kind }: MissingDatum): boolean {
	return kind === 'identifier' || kind === 'plan';
}

function missingFigures(question: Question, evidence: readonly Measured[]): MissingDatum[] {
	const asked = figuresIn(question.text);
	if (asked.length === 0) return [];
	const known = new FigureSet(evidence.flatMap(({ passage }) => figuresIn(passage.text)));
	const references = referencesIn(question.text);
	const hasOtherSubject = question.parts.some(({ terms }) => terms.some((one) => one.isReference));
	const isOfAnother = (reference: Reference): boolean =>
		evidence.some(({ passage }) =>
			referencesIn(passage.text).some((one) => lookAlike(one, reference)),
		);
	// "2FA" looks like a code, and is held by a page that spells it out.
	const isHeld = (text: string): boolean =>
		question.parts.some(({ terms }, part) =>
			terms.some(
				({ written }, at) =>
					written === text &&
					/\p{L}/u.test(text) &&
					evidence.some((one) => one.parts[part]?.held[at] === 1),
			),
		);
	return asked
		.filter((figure) => !known.has(figure) && !isHeld(figure.text))
		.map(({ text }) => {
			const reference = references.find((one) => one.text === text);
			if (!reference) return { kind: 'figure', text };
			return {
				kind: hasOtherSubject && !isOfAnother(reference) ? 'reference' : 'identifier',
				text,
			};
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
		([, term]) =>
			term.namesPlan ||
			(term.isName && !term.isBackground && !term.isReference && !/\d/.test(term.word)),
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

/** "Do you deliver to Leeds?" is half answered by any page on deliveries. */
export function narrowsKnownSubject(
	{ parts, language }: Question,
	evidence: readonly Measured[],
): boolean {
	return parts.some(({ text, terms }, part) => {
		const [before = '', narrowed] = plainly(text).split(SAY[language].chatPatterns.narrowing);
		const isOpen = shapeOf(text, language)('openQuestion') && kindsAskedIn(text).length === 0;
		if (!narrowed || isOpen) return false;
		const words = before.split(' ');
		const subject = [...terms.entries()].filter(([, { word }]) => words.includes(word));
		return (
			subject.some(([, term]) => !isVague(language)(term)) &&
			evidence.some((one) => subject.every(([at]) => one.parts[part]?.held[at]))
		);
	});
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
