// The words that a sheet's cells may hold, in the three languages.
import { SettingsError } from '../../../core/errors';
import { LANGUAGES } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { fold } from '../../../core/text/fold';
import { OPERATOR_NAMES, type OperatorName } from '../operators';
import type { Budget } from '../schema';
import { show } from '../show';

const keyOf = (word: string): string => fold(word).replace(/[ _-]/g, '');

/** Each meaning is also a word for itself. */
function vocabulary<Meaning extends string>(
	words: Record<Meaning, string>,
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
		throw new SettingsError(
			`${word ? show(word) : 'An empty cell'} is not one of: ${Object.keys(words).join(', ')}.`,
		);
	};
}

export const readEffect = vocabulary({
	read: 'ler, leitura, consulta, leer, lectura',
	write: 'escrever, escrita, gravar, gravação, escribir, escritura',
	send: 'enviar, envio',
	escalate: 'escalar, escalonar, escalonamento, escalado',
});

export const readThen = vocabulary({
	deny: 'block, negar, nega, bloquear, recusar, denegar, rechazar',
	ask: 'perguntar, pergunta, revisar, preguntar',
	allow: 'permitir, permite, liberar',
});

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
);

const readSpan = vocabulary({
	conversation: 'conversa, conversación',
	'conversation per day': 'conversa por dia, conversación por día, conversación al día',
	'conversation per month': 'conversa por mês, conversación por mes, conversación al mes',
	customer: 'cliente',
	'customer per day': 'cliente por dia, cliente al día',
	'customer per month': 'cliente por mês, cliente al mes',
	day: 'dia',
});

export function readBudgetSpan(word: string): Pick<Budget, 'per' | 'resets'> {
	const [per, period] = readSpan(word).split(' per ') as [Budget['per'], ('day' | 'month')?];
	return { per, resets: period && ({ day: 'daily', month: 'monthly' } as const)[period] };
}

export function meansEveryAction(word: string): boolean {
	return ['*', 'all', 'todas', 'todos'].includes(fold(word));
}
