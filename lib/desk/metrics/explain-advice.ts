import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { DialAdvice } from './dials';
import { percent, percentRange, plain } from './format';

function conclusionOf(advice: DialAdvice, language: Language): string {
	const say = SAY[language].metrics;
	const { action, suggested = null } = advice;
	switch (action) {
		case 'tighten': {
			const step = suggested === null ? say.addRule : say.tighten(plain(suggested, language));
			return advice.needsPeople ? `${step} ${say.alsoPeople}` : step;
		}
		case 'loosen':
			return say.loosen(plain(suggested, language));
		case 'tooThin':
			return say.tooThin(advice.checksNeeded);
		default:
			return say[action];
	}
}

export function explainAdvice(
	advice: DialAdvice,
	language: Language,
): { conclusion: string; basis: string } {
	const say = SAY[language].metrics;
	const { count, of } = advice.wrong;
	const interval = percentRange(advice.wrong, language);
	const basis = [
		of > 0 ? say.checked(count, of, interval) : say.unchecked,
		advice.errors > 0 && say.errors(advice.errors),
		say.tolerance(percent(advice.tolerance, language), say.costs[advice.cost]),
	];
	return { conclusion: conclusionOf(advice, language), basis: basis.filter(Boolean).join(' ') };
}
