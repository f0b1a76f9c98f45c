import { MAX_PATTERN_LENGTH } from '../../limits';
import type * as en from '../en';

export const policyMistakes: typeof en.policyMistakes = {
	needs: {
		value: 'um texto, um número, true ou false',
		list: 'uma lista',
		number: 'um número',
		integer: 'um número inteiro',
		boolean: 'true ou false',
		object: 'um objeto',
		text: 'um texto',
		ordered:
			'um número ou uma data com uma só leitura, como 1234,50 ou 2026-12-31 (as opções Number Format e Date Order resolvem outras formas)',
		pattern: `uma expressão regular de até ${MAX_PATTERN_LENGTH} caracteres, sem barras em volta, lookaround nem retrorreferências`,
		duration: 'um prazo em minutos, horas, dias ou semanas, como "30 dias"',
	},
	places: {
		actions: 'Ação',
		rules: 'Regra',
		when: 'condição',
		budgets: 'cota',
		verify: 'conferência',
		lookups: 'consulta',
		segments: 'limite por segmento',
		amount: 'valor',
		name: 'nome',
		limit: 'limite',
	},
	choices: {
		effect: 'leitura, escrita, envio, escalar',
		then: 'negar, perguntar, permitir',
	},
	broken: (place, problem) => `A política tem um erro${place && ` em ${place}`}: ${problem}`,
	tooLong: (limit) => `Passa de ${limit} caracteres.`,
	notJson: (cause) => `Não é um JSON válido (${cause}).`,
	notAnObject: 'Precisa ser um objeto com "actions".',
	missingKey: (key) => `Falta "${key}".`,
	unknownKeys: (keys) => `Não existe uma chave ${keys}. Confira a grafia.`,
	wrongType: (expected) => `Precisa ser ${expected}.`,
	empty: 'Não pode ficar em branco.',
	atLeast: (limit) => `Precisa ser no mínimo ${limit}.`,
	atMost: (limit) => `Pode ser no máximo ${limit}.`,
	tooManyEntries: (limit) => `Pode ter no máximo ${limit} itens.`,
	notOneOf: (word, choices) => `${word || 'Uma célula vazia'} não é uma destas opções: ${choices}.`,
	declaredTwice: (action) => `"${action}" foi declarada duas vezes.`,
	undeclared: (action) =>
		`A regra cita a ação "${action}", que não foi declarada. Declare-a, ou use * para todas as ações.`,
	starAction: 'Uma ação não pode se chamar *. Declare cada uma pelo nome.',
	segmentTwice: 'Um segmento tem dois limites.',
	noGeneralLimit: 'Limites por segmento exigem também um limite geral, para chamadas sem segmento.',
	notACurrency: (mark) =>
		`"${mark}" não indica uma única moeda. Escreva o código, como BRL ou USD.`,
	lookupWrites: (tool) =>
		`"${tool}" não é uma leitura, então não pode ser chamada para buscar um registro.`,
	notAnArgument: (field) => `"${field}" não é um argumento da ação, então não há o que conferir.`,
	notAFact: (field) =>
		`"${field}" não é um fato: o modelo poderia tê-lo escrito. Confira com um registro vindo de um nó anterior ou de uma consulta.`,
	emptyBudget: 'Uma cota precisa de uma quantidade, de uma soma ou das duas.',
	sumWithoutAmount: (action) => `Uma cota por soma precisa do campo do valor de "${action}".`,
	dayResetsMonthly: 'Uma cota por dia não pode ser renovada por mês.',
	notABudgetSpan: (word) =>
		`Uma cota conta por conversa (conversation), cliente (customer), dia (day) ou um campo como args.pedido, e "${word}" não é nada disso.`,
	doesNotFit: (value, is, needs) => `${value} não serve para "${is}", que pede ${needs}.`,
	needsOneSide: (is) => `"${is}" pede um valor ou outro campo, e só um dos dois.`,
	takesNoValue: (is) => `"${is}" não leva valor.`,
	timesAlone: '"times" multiplica outro campo, e não há nenhum.',
	whereAlone: '"where" exige any(), all(), count() ou sum() em volta do campo.',
	manyValues: (field) =>
		`"${field}" indica vários valores. Ponha any(), all(), count() ou sum() em volta.`,
	quantifiedOther: 'any() e all() só valem no primeiro campo.',
	patternFromField: 'Um padrão precisa estar escrito na política. Não pode vir de outro campo.',
	fieldAsValue: (value) =>
		`"${value}" seria comparado como texto. Para comparar com esse campo, informe-o como o outro campo.`,
	notAField: (text) =>
		`"${text}" não é um nome de campo. Escreva como pedido.itens[0].preco, sem {{ }}.`,
	noRoot: (text) =>
		`"${text}" precisa começar com args. (o que o modelo propõe) ou facts. (o que o fluxo sabe), como em args.valor.`,
	notSingle: (text) => `"${text}" precisa indicar um único valor, sem [*] nem função.`,
	noFieldName: 'Falta o nome de um campo.',
	whoseWord: (name) =>
		`Uma regra que permite precisa dizer em quem confia. Escreva facts.${name} para o que o fluxo sabe, ou args.${name} para o que o modelo diz.`,
	besideArguments: (name, parent) =>
		`"${name}" fica ao lado dos argumentos em "${parent}", onde o modelo pode tê-lo escrito. Amplie o Arguments Field, ou liste-o em Facts.`,
	computedField: (text) =>
		`Indique o próprio campo, como pedido.total ou count(itens), e não ${text}. Um valor calculado vai em Facts.`,
	badFactName: (name) =>
		`"${name}" não serve como nome de fato. Em Facts, dê a cada um o seu nome, sem pontos nem colchetes.`,
	ambiguousLimit: (value, small, large) =>
		`${value} pode ser ${String(small).replace('.', ',')} ou ${large}. Escreva sem o separador de milhar, ou defina o Number Format.`,
	limitNotANumber: (value) => `Um limite precisa ser um número, e ${value} não é.`,
	noActionInForm: 'Adicione uma ação em Actions, e dê um nome a ela.',
	limitWithoutField: 'Um limite precisa de um campo do valor.',
	fieldWithoutLimit: 'Um campo do valor precisa de um limite.',
	allowsAll: 'Uma regra que permite precisa de uma condição, ou derrubaria todos os limites.',
	noComparison: 'Escolha uma comparação da lista.',
	noActionInSheet: 'Nenhuma linha declara uma ação.',
	noEffect: (action) => `Nenhuma linha dá um efeito a "${action}".`,
	rowWithoutAction: 'A linha não indica uma ação.',
	ruleWithoutAction: 'A regra não indica uma ação. Escreva * para todas as ações.',
	rowsDisagree: (action, before, now) =>
		`Uma linha anterior dá outro valor a "${action}": ${before}, e não ${now}.`,
	strayCell: (column) => `Nada nesta linha usa a coluna "${column}".`,
	unknownColumn: (header) =>
		`"${header}" não é uma coluna de política. Corrija o cabeçalho, ou comece-o com # para que seja ignorado.`,
	noHeader: 'A coluna não tem cabeçalho.',
};
