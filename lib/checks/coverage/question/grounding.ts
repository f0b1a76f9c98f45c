// Does this message need sources? The workflow's rules decide, and when unsure, it does.
import { SettingsError } from '../../../core/errors';
import { findFigures } from '../../../core/figures/figures';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { stemOf } from '../../../core/languages/stems';
import { fold } from '../../../core/text/fold';
import { foldedWords } from '../../../core/text/words';
import { PATTERN } from '../../policy/operators/pattern';
import { MAX_RULES } from '../passages/limits';
import { kindsAskedIn } from './asked-kinds';
import { likeness, type Thesaurus } from './likeness';
import type { Question } from './question';
import { isSmallTalk } from './small-talk';

export const GROUNDING_MODES = ['unlessSmallTalk', 'always', 'byRules'] as const;
export const GROUNDING_FIGURES = ['amounts', 'dates', 'identifiers'] as const;
export type GroundingFigure = (typeof GROUNDING_FIGURES)[number];

export interface GroundingRules {
	when?: (typeof GROUNDING_MODES)[number];
	/** Words or phrases that make sources required, in any inflection, as a synonym or mistyped. */
	terms?: readonly string[];
	/** Regular expressions that do, in any letter case. */
	patterns?: readonly string[];
	/** Under `byRules`, the figures that do. By default all. */
	figures?: readonly GroundingFigure[];
}

function mentionsAny(
	{ text, language }: Pick<Question, 'text' | 'language'>,
	phrases: string[],
	thesaurus: Thesaurus,
): boolean {
	const words = [...new Set(foldedWords(text))].map(
		(word) => [word, stemOf(word, language)] as const,
	);
	const isMentioned = (wanted: string): boolean => {
		const term = { word: wanted, stem: stemOf(wanted, language) };
		return words.some(([word, stem]) => likeness(term, word, stem, thesaurus) > 0);
	};
	return phrases.some((phrase) => foldedWords(phrase).every(isMentioned));
}

function figuresIn(text: string): GroundingFigure[] {
	const written = findFigures(text).map(({ kind }): GroundingFigure => {
		if (kind === 'identifier') return 'identifiers';
		return kind === 'amount' ? 'amounts' : 'dates';
	});
	return [
		...written,
		...kindsAskedIn(text).map((kind) => (kind === 'price' ? 'amounts' : 'dates')),
	];
}

function compile(source: string): (text: string) => boolean {
	const matches = PATTERN.matches.prepare(source, {
		numberFormat: 'auto',
		dateOrder: 'auto',
		partly: true,
	});
	// A text that cannot be searched counts as a match.
	if (matches) return (text) => matches(text, { now: 0 }) !== false;
	throw new SettingsError(
		`The pattern "${source.slice(0, 80)}" cannot be used. Write ${SAY.en.policyMistakes.needs.pattern}.`,
	);
}

/** The test gives nothing where no rule speaks, and the reading of the message decides. */
export function groundingTest(
	rules: GroundingRules,
	thesaurusFor: (language: Language) => Thesaurus,
): (question: Pick<Question, 'text' | 'language'>) => boolean | undefined {
	const { when = 'unlessSmallTalk', figures = GROUNDING_FIGURES } = rules;
	if (!GROUNDING_MODES.includes(when)) {
		throw new SettingsError(`Sources Are Needed must be one of: ${GROUNDING_MODES.join(', ')}.`);
	}
	if (!figures.every((figure) => GROUNDING_FIGURES.includes(figure))) {
		throw new SettingsError(`Figures must be among: ${GROUNDING_FIGURES.join(', ')}.`);
	}
	if (when === 'always') return () => true;
	const terms = (rules.terms ?? []).filter((term) => foldedWords(term).length > 0);
	const sources = (rules.patterns ?? []).filter((source) => source.trim());
	if (terms.length + sources.length > MAX_RULES) {
		throw new SettingsError(`Use at most ${MAX_RULES} terms and patterns.`);
	}
	if (when === 'byRules' && terms.length + sources.length === 0 && !rules.figures?.length) {
		throw new SettingsError(
			'Sources are needed only when a rule matches, but there is no rule. Add terms, patterns or figures.',
		);
	}
	const patterns = sources.map(compile);

	return (question) => {
		const { text, language } = question;
		if (patterns.some((matches) => matches(text) || matches(fold(text)))) return true;
		if (terms.length > 0 && mentionsAny(question, terms, thesaurusFor(language))) return true;
		if (isSmallTalk(text)) return false;
		if (when === 'unlessSmallTalk') return undefined;
		if (foldedWords(text).length === 0) return true;
		return figuresIn(text).some((figure) => figures.includes(figure));
	};
}
