// Questions for a price or a deadline, and how to tell that a text states one.
import type { Figure } from '../../../core/figures/figures';
import { fold } from '../../../core/text/fold';
import { figuresIn } from './remembered';
import { anyLanguage } from './vocabulary';

export type AskedKind = 'price' | 'deadline';

interface Kind {
	/** These two are tested on folded text. */
	asked: RegExp;
	statedInWords: RegExp;
	isStatedBy: (figure: Figure) => boolean;
}

const KINDS: Record<AskedKind, Kind> = {
	price: {
		asked: new RegExp(anyLanguage('asksPrice')),
		statedInWords: new RegExp(anyLanguage('statesPrice')),
		isStatedBy: ({ unit }) => unit === 'money',
	},
	deadline: {
		asked: new RegExp(anyLanguage('asksDeadline')),
		statedInWords: new RegExp(anyLanguage('statesDeadline')),
		isStatedBy: ({ kind, unit }) =>
			kind === 'date' || kind === 'time' || (!!unit && unit !== 'money' && unit !== 'percent'),
	},
};

export function kindsAskedIn(question: string): AskedKind[] {
	const folded = fold(question);
	return (['price', 'deadline'] as const).filter((kind) => KINDS[kind].asked.test(folded));
}

export function states(text: string, kind: AskedKind): boolean {
	return KINDS[kind].statedInWords.test(fold(text)) || figuresIn(text).some(KINDS[kind].isStatedBy);
}
