// The figures of a reply alone, for an agent whose wording is its own affair.
import { SAY } from '../../../core/languages';
import type { FigureDetails } from '../../../core/types/answer-verdict';
import type { CheckOptions, CheckResult } from '../check';
import { MAX_LISTED_PROBLEMS } from '../limits';
import { isTooLarge } from '../read-answer';
import { explain } from './check-reply';
import { unsupportedFigures } from './figures';
import { readReply, type ReplyInput } from './read-reply';

export function checkFigures(
	input: ReplyInput,
	options: CheckOptions = {},
): CheckResult<FigureDetails> {
	const { language = 'en' } = options;
	const say = SAY[language].answers;
	if (isTooLarge(input.reply)) {
		const reason = say.json.too_large;
		return { outcome: 'fail', signal: 'answer_too_large', reason, details: { figures: 0 } };
	}
	const { figures, findings } = unsupportedFigures(readReply(input, options));
	if (findings.length === 0) {
		const reason = say.figuresSupported(figures);
		return { outcome: 'pass', signal: 'figures_supported', reason, details: { figures } };
	}
	const { reason, feedback } = explain(findings, language);
	const unsupported = [...new Set(findings.flatMap(({ figure }) => figure ?? []))];
	const details = { figures, unsupported: unsupported.slice(0, MAX_LISTED_PROBLEMS), feedback };
	return { outcome: 'fail', signal: 'unsupported_figure', reason, details };
}
