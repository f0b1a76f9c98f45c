// The words that a sheet's cells may hold, in any language.
import { type Language, LANGUAGES } from '../../../core/language';
import { eachInAnyLanguage, inAnyLanguage, SAY, type Sentences } from '../../../core/languages';
import { fold } from '../../../core/text/fold';
import type { Budget } from '../../../core/types/action-verdict';
import type { OperatorName } from '../operators';
import { Mistake } from '../policy-error';
import { show } from '../show';
import { type Naming, qualifyField } from '../typed/field-names';

/** To `fold`, the stroke through "≠" is an accent, which would leave "=". */
const keyOf = (word: string): string =>
	fold(word.normalize('NFD').replace(/(.)\u0338/g, '!$1')).replace(/[ _-]/g, '');

/** Each meaning is also a word for itself. */
function vocabulary<Meaning extends string>(
	lists: ((folder: Sentences) => Record<Meaning, string>)[],
	choices: (language: Language) => string,
): (word: string) => Meaning {
	const entries = lists.flatMap(
		(list) => Object.entries(eachInAnyLanguage(list)) as [Meaning, string[]][],
	);
	const meanings = new Map(
		entries.flatMap(([meaning, list]) =>
			[meaning, ...list].map((word) => [keyOf(word), meaning] as const),
		),
	);
	return (word) => {
		const meaning = meanings.get(keyOf(word));
		if (meaning) return meaning;
		throw new Mistake((say, language) => say.notOneOf(word && show(word), choices(language)));
	};
}

export const readEffect = vocabulary(
	[({ policyWords }) => policyWords.effects],
	(language) => SAY[language].policyMistakes.choices.effect,
);

export const readThen = vocabulary(
	[({ policyWords }) => policyWords.outcomes],
	(language) => SAY[language].policyMistakes.choices.then,
);

/** The wording of a verdict's reason is understood too. */
export const readOperator = vocabulary<OperatorName>(
	[({ policyWords }) => policyWords.operators, ({ policy }) => policy.operators],
	(language) => Object.values(SAY[language].policy.operators).join(', '),
);

const SPANS = new Map(
	LANGUAGES.flatMap((language) =>
		Object.entries(SAY[language].policy.spans).map(([span, word]) => [fold(word), span] as const),
	),
);
const anyOf = (word: 'per' | 'day' | 'month'): string =>
	inAnyLanguage(({ policyWords }) => policyWords[word]).join('|');
const PERIOD = new RegExp(
	`[ _-](?:${anyOf('per')})[ _-](?:(${anyOf('day')})|${anyOf('month')})$`,
	'i',
);
const EVERY_ACTION = inAnyLanguage(({ policyWords }) => policyWords.everyAction);

/** "customer per month", or a field. A bare word is refused, since it may be a misspelt span. */
export function readBudgetSpan(text: string, naming: Naming): Pick<Budget, 'per' | 'resets'> {
	const spaced = text.normalize().replace(/\s+|(?<=[a-z])(?=Per[DM])|(?<=Per)(?=[DM])/g, ' ');
	const period = PERIOD.exec(spaced);
	const name = spaced.slice(0, period?.index);
	const isField = /[._[]|[a-z][A-Z]/.test(name);
	const per = SPANS.get(fold(name)) ?? (isField && qualifyField(name, 'argument', naming));
	if (!per) throw new Mistake((say) => say.notABudgetSpan(text));
	return { per, resets: period ? (period[1] ? 'daily' : 'monthly') : undefined };
}

export function meansEveryAction(word: string): boolean {
	return EVERY_ACTION.includes(fold(word));
}
