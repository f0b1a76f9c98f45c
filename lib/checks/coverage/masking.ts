import { MASK } from '../../core/privacy/mask';
import { foldedWords, writtenWords } from '../../core/text/words';
import { readQuestion, topicOf } from './question/question';
import type { CoverageVerdict } from './verdict';

/**
 * A verdict quotes its question word by word, where masking, which looks for whole values, would not
 * find a full name. This hides the words that `masked` no longer has. The evidence stays as it is.
 */
export function withoutMaskedWords(
	verdict: CoverageVerdict,
	question: string,
	masked: string,
): CoverageVerdict {
	if (masked === question) return verdict;
	const shown = new Set(writtenWords(masked));
	const hidden = new Set(
		writtenWords(question)
			.filter((word) => !shown.has(word))
			.flatMap(foldedWords),
	);
	const hide = (text: string): string =>
		foldedWords(text).some((word) => hidden.has(word)) ? MASK : text;

	const details = { ...verdict.details, missing: verdict.details.missing.map(hide) };
	const quoted = verdict.details.missing.filter((entry) => hide(entry) === MASK);
	const unquote = (text: string): string =>
		quoted.reduce((rest, entry) => rest.replaceAll(entry, MASK), text);
	if (details.caveat) {
		const caveat = unquote(details.caveat);
		details.promptBlock = details.promptBlock.replace(details.caveat, () => caveat);
		details.prompt = details.promptBlock;
		details.caveat = caveat;
	}
	details.refersTo &&= hide(details.refersTo);
	details.topic &&= topicOf(readQuestion(masked, details.evidence, 'en'));
	details.searches &&= details.searches.map((one) => ({
		...one,
		query: one.query === question ? masked : hide(one.query),
	}));
	return { ...verdict, reason: unquote(verdict.reason), details };
}
