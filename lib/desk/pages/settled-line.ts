import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { formatTime, type ShownCase } from '../../records/cases/display';

/** Who settled a case and when, or that nobody did. */
export function settledLine({ decision, matter }: ShownCase, language: Language): string {
	const say = SAY[language].pages;
	if (!decision) return say.expired;
	const when = formatTime(decision.at, language, matter.timeZone);
	const line = say.settledBy(SAY[language].cases.statuses[decision.choice], decision.by, when);
	return decision.edited ? `${line} ${say.edited}` : line;
}
