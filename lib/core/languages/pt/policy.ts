import type * as en from '../en';

const RESETS = { daily: ' por dia', monthly: ' por mês' };

const number = (value: number): string => String(value).replace('.', ',');

export const policy: typeof en.policy = {
	operators: {
		equals: 'é igual a',
		notEquals: 'é diferente de',
		in: 'está em',
		notIn: 'não está em',
		greaterThan: 'é maior que',
		atLeast: 'é no mínimo',
		lessThan: 'é menor que',
		atMost: 'é no máximo',
		contains: 'contém',
		notContains: 'não contém',
		startsWith: 'começa com',
		endsWith: 'termina com',
		matches: 'corresponde a',
		notMatches: 'não corresponde a',
		present: 'está preenchido',
		missing: 'está vazio',
		moreItemsThan: 'tem mais itens que',
		fewerItemsThan: 'tem menos itens que',
		olderThan: 'é mais antigo que',
		newerThan: 'é mais recente que',
	},
	and: ' e ',
	placeholders:
		'nulo, nenhum, nenhuma, vazio, n/d, desconhecido, desconhecida, indefinido, nao informado, nao informada, nao fornecido, nao fornecida, nao disponivel, nao consta, nao sei, sem informacao, a definir, nao especificado, nao se aplica, nao tem, nao possui'.split(
			', ',
		),
	rule: {
		deny: (rule, action) => `A regra "${rule}" nega ${action}`,
		ask: (rule, action) => `A regra "${rule}" envia ${action} para uma pessoa`,
		allow: (rule, action) => `A regra "${rule}" permite ${action}`,
	},
	ruleUndecided: (rule, cause) => `Não foi possível verificar a regra "${rule}": ${cause}.`,
	brokenPolicy: (place, problem) =>
		`A política tem um erro${place}, então nada é permitido. ${problem}`,
	noValue: (field) => `falta ${field}`,
	notComparable: (left, right) => `não dá para comparar ${left} com ${right}`,
	unknownAction: (action) => `A ação ${action} não está na política.`,
	granted: (action) => `Uma pessoa aprovou exatamente esta chamada de ${action}, uma única vez.`,
	amountMissing: (field) => `Falta o valor: ${field} está vazio.`,
	amountNegative: (field, value) => `O valor em ${field} é negativo: ${value}.`,
	amountUnreadable: (field, value) => `Não dá para ler ${value}, em ${field}, como um valor.`,
	amountAmbiguous: (field, value, small, large) =>
		`${value}, em ${field}, pode ser ${number(small)} ou ${large}.`,
	otherCurrency: (named, currency) => `O valor está em ${named}, e o limite está em ${currency}.`,
	limitLacksCurrency: (named) =>
		`O valor está em ${named}, e a política não diz em que moeda está o limite.`,
	recordMissing: (record) =>
		`O registro para conferência não existe ou não pôde ser obtido: ${record}.`,
	mismatch: (field, value, recorded) => `${field} é ${value}, mas no registro consta ${recorded}.`,
	unverified: (cause) => `Não foi possível conferir a chamada com o registro: ${cause}.`,
	needsCoverage: (action, cause) => `${action} precisa de respaldo nos documentos, e ${cause}.`,
	coverage: {
		absent: 'nenhum Coverage Gate verificou este pedido',
		none: 'eles não cobrem este pedido',
		partial: 'eles cobrem só parte deste pedido',
		notRequired: 'o Coverage Gate não chegou a procurar',
		weak: (support, needed) =>
			`o respaldo é ${number(support)}, quando o risco alto exige ${number(needed)}`,
	},
	spans: { conversation: 'conversa', customer: 'cliente', day: 'dia' },
	budgetSpan: (per, resets) => `por ${per}${resets ? RESETS[resets] : ''}`,
	noSingleValue: (field) => `${field} não traz um único valor`,
	budgetUnknown: (span, cause) => `Não dá para contar a cota ${span}: ${cause}.`,
	noId: { conversation: 'falta o ID da conversa', customer: 'falta o ID do cliente' },
	noStore: 'nada guarda a contagem aqui',
	countSpent: (action, used, budget, span) =>
		`A cota de ${action} acabou: ${used} de ${budget} ${span}.`,
	sumSpent: (action, amount, total, budget, span) =>
		`${action} de ${number(amount)} levaria o total a ${number(total)}, acima da cota de ${number(budget)} ${span}.`,
	irreversible: (action) => `${action} não tem volta, então uma pessoa precisa aprovar.`,
	overLimit: (action, amount, limit) =>
		`${action} de ${number(amount)} passa do limite de ${number(limit)}.`,
	sensitive: (action) => `A ação ${action} está marcada como sensível.`,
	withinLimit: (action, amount, limit) =>
		`${action} de ${number(amount)} está dentro do limite de ${number(limit)}.`,
	read: (action) => `${action} só faz leitura, e nenhuma regra impede.`,
	reversible: (action) => `Dá para desfazer ${action}, e nenhuma regra impede.`,
};
