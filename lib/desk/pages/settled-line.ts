import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { formatTime } from '../../core/values/written';
import type { ShownCase } from '../../records/cases/account/display';

/** Who settled a case and when, or that nobody did. */
export function settledLine(
	{ decision, matter }: ShownCase,
	language: Language,
	timeZone = matter.timeZone,
): string {
	const say = SAY[language].pages;
	if (!decision) return say.expired;
	const when = formatTime(decision.at, language, timeZone);
	const line = say.settledBy(SAY[language].cases.statuses[decision.choice], decision.by, when);
	return decision.edited ? `${line} ${say.edited}` : line;
}
