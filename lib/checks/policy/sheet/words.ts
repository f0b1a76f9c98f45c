// The words that a sheet's cells may hold, in the three languages.
import { type Language, LANGUAGES } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { fold } from '../../../core/text/fold';
import type { Budget } from '../../../core/types/action-verdict';
import { OPERATOR_NAMES, type OperatorName } from '../operators';
import { Mistake } from '../policy-error';
import { show } from '../show';
import { type Naming, qualifyField } from '../typed/field-names';

const keyOf = (word: string): string => fold(word).replace(/[ _-]/g, '');

/** Each meaning is also a word for itself. */
function vocabulary<Meaning extends string>(
	words: Record<Meaning, string>,
	choices: (language: Language) => string,
): (word: string) => Meaning {
	const entries = Object.entries(words) as [Meaning, string][];
	const meanings = new Map(
		entries.flatMap(([meaning, list]) =>
			[meaning, ...list.split(',')].map((word) => [keyOf(word), meaning] as const),
		),
	);
	return (word) => {
		const meaning = meanings.get(keyOf(word));
		if (meaning) return meaning;
		throw new Mistake((say, language) => say.notOneOf(word && show(word), choices(language)));
	};
}

export const readEffect = vocabulary(
	{
		read: 'ler, leitura, consulta, leer, lectura',
		write: 'escrever, escrita, gravar, gravação, escribir, escritura',
		send: 'enviar, envio',
		escalate: 'escalar, escalonar, escalonamento, escalado',
	},
	(language) => SAY[language].policyMistakes.choices.effect,
);

export const readThen = vocabulary(
	{
		deny: 'block, negar, nega, bloquear, recusar, denegar, rechazar',
		ask: 'perguntar, pergunta, revisar, preguntar',
		allow: 'permitir, permite, liberar',
	},
	(language) => SAY[language].policyMistakes.choices.then,
);

const SHORT_OPERATORS: Record<OperatorName, string> = {
	equals: '=, ==, is, é, es, igual, igual a',
	notEquals: '!=, <>, ≠, is not, não é, no es, diferente, diferente de, distinto de',
	in: 'is in, one of, em, en',
	notIn: 'is not in, not one of, fora de, fuera de',
	greaterThan: '>, maior que, maior do que, mayor que',
	atLeast: '>=, ≥, maior ou igual a, mayor o igual que',
	lessThan: '<, menor que, menor do que',
	atMost: '<=, ≤, menor ou igual a, menor o igual que',
	contains: 'includes, inclui, incluye',
	notContains: 'não inclui, no incluye',
	startsWith: 'começa por, empieza con, comienza con',
	endsWith: 'termina em, termina con',
	matches: 'regex',
	notMatches: 'not regex',
	present: 'exists, existe, preenchido, presente',
	missing: 'empty, is empty, vazio, vacío, ausente',
	moreItemsThan: 'mais itens que, más elementos que',
	fewerItemsThan: 'menos itens que, menos elementos que',
	olderThan: 'mais antigo que, más antiguo que',
	newerThan: 'mais recente que, más reciente que',
};

/** The wording of a verdict's reason is understood too. */
export const readOperator = vocabulary(
	Object.fromEntries(
		OPERATOR_NAMES.map((name) => [
			name,
			[
				SHORT_OPERATORS[name],
				...LANGUAGES.map((language) => SAY[language].policy.operators[name]),
			].join(),
		]),
	) as Record<OperatorName, string>,
	(language) => Object.values(SAY[language].policy.operators).join(', '),
);

const SPANS = new Map(
	LANGUAGES.flatMap((language) =>
		Object.entries(SAY[language].policy.spans).map(([span, word]) => [fold(word), span] as const),
	),
);
const PERIOD = /[ _-](?:per|por|al)[ _-](?:(day|d[ií]a)|month|m[eê]s)$/i;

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
	return ['*', 'all', 'todas', 'todos'].includes(fold(word));
}
