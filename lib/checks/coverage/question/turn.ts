// Reads a customer's turn in its conversation: what it asks, and what that refers to.
import { type Language, LANGUAGES } from '../../../core/language';
import { detectLanguage } from '../../../core/languages/detect';
import { shorten } from '../../../core/text/shorten';
import type { Passage } from '../../../core/types/coverage-verdict';
import type { Turn } from '../../../core/types/turn';
import type { Conversation } from '../passages/conversation';
import { MAX_QUESTION_PARTS } from '../passages/limits';
import { agentAsked, type Clause, clausesOf, isVague, subjectOf } from './acts';
import { kindsAskedIn } from './asked-kinds';
import { shapeOf } from './asking';
import { languageOf, type Question } from './question';
import { withReferencesAside } from './references';
import { distinct, type Part, withBackground } from './terms';

/** What the earlier question weighs beside a follow-up's own words. */
const REFERENT_SHARE = 0.3;
const MAX_REFERENT_LENGTH = 300;
const MESSAGES_BACK = 4;

const textOf = (parts: readonly Part[]): string => parts.map(({ text }) => text).join(' ');
const joined = (parts: readonly Part[]): Part => ({
	text: textOf(parts),
	terms: distinct(parts.flatMap(({ terms }) => terms)),
});

/** What the customer last asked about, passing over their answers and their thanks. */
function referentIn(history: readonly Turn[], language: Language): Part | undefined {
	const messages = [...history.entries()].filter(([, { role }]) => role === 'customer');
	for (const [at, turn] of messages.slice(-MESSAGES_BACK).reverse()) {
		if (turn.role !== 'customer') continue;
		const scene = { language, agentHasTools: false, agentAsked: agentAsked(history.slice(0, at)) };
		const said = clausesOf(shorten(turn.text, MAX_REFERENT_LENGTH), scene).filter(
			({ act, terms }) =>
				(act === 'question' && terms.length > 0) || (act === 'account' && terms.length > 1),
		);
		if (said.length > 0) return joined(said);
	}
	return undefined;
}

/** "Pode ser" shows no language, and is empty talk in one of them. So is "anything earlier?". */
function namesNothing({ text, terms }: Part, language: Language): boolean {
	if (terms.every(isVague(language))) return true;
	const candidates = detectLanguage(text) ? [] : LANGUAGES.filter((one) => one !== language);
	return candidates.some((one) => subjectOf(text, one).every(isVague(one)));
}

function excuseOf(clauses: readonly Clause[]): Question['excuse'] {
	const acts = ['task', 'answer', 'account'] as const;
	return acts.find((act) => clauses.some((clause) => clause.act === act)) ?? 'small_talk';
}

export function readTurn(
	message: string,
	passages: readonly Passage[],
	{ history, agentHasTools }: Conversation,
	usual: Language,
): Question {
	const said = history.filter((turn) => turn.role !== 'tool').slice(-2);
	const language =
		detectLanguage(message) ??
		languageOf('', [...said, ...passages], languageOf(message, [], usual));
	const scene = { language, agentHasTools, agentAsked: agentAsked(history) };
	const clauses = clausesOf(message, scene).filter(({ act }) => act !== 'small_talk');
	const named = clauses.filter((clause) => !namesNothing(clause, language));
	const { asked = [], told = [] } = Object.groupBy(named, ({ act }) =>
		act === 'question' ? 'asked' : 'told',
	);
	const referent = (): Part | undefined =>
		clauses.length > 0 ? referentIn(history, language) : undefined;

	if (asked.length > 0) {
		const leans = ({ text, terms }: Part): boolean =>
			terms.length < 2 || shapeOf(text, language)('goesOn', 'refersBack');
		const refersTo = told.length === 0 && asked.some(leans) ? referent() : undefined;
		const parts = (asked.length > MAX_QUESTION_PARTS ? [joined(asked)] : asked)
			.map((part) => withReferencesAside(part, language))
			.map((part) =>
				refersTo && leans(part)
					? withBackground(part, refersTo.terms, REFERENT_SHARE)
					: withBackground(part, joined(told).terms),
			);
		return {
			text: textOf(asked),
			language,
			parts,
			refersTo: (refersTo ?? joined(told)).text || undefined,
		};
	}

	// "What do I do?" and "for how long?" ask about what was said before them.
	const bare = clauses.filter(({ act }) => act === 'question');
	const isAnswer = told.every(({ act }) => act === 'answer');
	const subject = isAnswer ? referent() : joined(told);
	const asksForFact = bare.some(({ text }) => {
		const has = shapeOf(text, language);
		const asksForMore = isAnswer && has('goesOn', 'refersBack', 'wishToKnow') && !has('request');
		return asksForMore || has('openQuestion') || kindsAskedIn(text).length > 0;
	});
	const isJudged = subject && asksForFact && !agentHasTools;
	const text = textOf(bare);
	const sought = joined(subject ? [subject, ...bare] : bare);
	return {
		text,
		language,
		parts: sought.terms.length > 0 ? [sought] : [],
		refersTo: subject?.text,
		excuse: isJudged ? undefined : excuseOf(clauses),
	};
}
