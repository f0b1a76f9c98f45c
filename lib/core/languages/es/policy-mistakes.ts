import { MAX_PATTERN_LENGTH } from '../../limits';
import type * as en from '../en';

export const policyMistakes: typeof en.policyMistakes = {
	needs: {
		value: 'un texto, un número, true o false',
		list: 'una lista',
		number: 'un número',
		integer: 'un número entero',
		boolean: 'true o false',
		object: 'un objeto',
		text: 'un texto',
		ordered:
			'un número o una fecha con una sola lectura, como 1234.50 o 2026-12-31 (las opciones Number Format y Date Order resuelven otras formas)',
		pattern: `una expresión regular de hasta ${MAX_PATTERN_LENGTH} caracteres, sin barras alrededor, lookaround ni retrorreferencias`,
		duration: 'un plazo en minutos, horas, días o semanas, como "30 días"',
	},
	places: {
		actions: 'Acción',
		rules: 'Regla',
		when: 'condición',
		budgets: 'cupo',
		verify: 'cotejo',
		lookups: 'consulta',
		segments: 'límite por segmento',
		amount: 'importe',
		name: 'nombre',
		limit: 'límite',
	},
	choices: {
		effect: 'lectura, escritura, envío, escalar',
		then: 'denegar, preguntar, permitir',
	},
	broken: (place, problem) => `La política tiene un error${place && ` en ${place}`}: ${problem}`,
	tooLong: (limit) => `Supera los ${limit} caracteres.`,
	notJson: (cause) => `No es un JSON válido (${cause}).`,
	notAnObject: 'Debe ser un objeto con "actions".',
	missingKey: (key) => `Falta "${key}".`,
	unknownKeys: (keys) => `No existe una clave ${keys}. Revisa cómo está escrita.`,
	wrongType: (expected) => `Debe ser ${expected}.`,
	empty: 'No puede quedar en blanco.',
	atLeast: (limit) => `Debe ser como mínimo ${limit}.`,
	atMost: (limit) => `Puede ser como máximo ${limit}.`,
	tooManyEntries: (limit) => `Puede tener como máximo ${limit} elementos.`,
	notOneOf: (word, choices) =>
		`${word || 'Una celda vacía'} no es una de estas opciones: ${choices}.`,
	declaredTwice: (action) => `"${action}" está declarada dos veces.`,
	undeclared: (action) =>
		`La regla nombra la acción "${action}", que no está declarada. Declárala, o usa * para todas las acciones.`,
	starAction: 'Una acción no puede llamarse *. Declara cada una por su nombre.',
	segmentTwice: 'Un segmento tiene dos límites.',
	noGeneralLimit:
		'Los límites por segmento necesitan también un límite general, para las llamadas sin segmento.',
	notACurrency: (mark) =>
		`"${mark}" no indica una única moneda. Escribe su código, como MXN o USD.`,
	lookupWrites: (tool) =>
		`"${tool}" no es una lectura, así que no se puede llamar para obtener un registro.`,
	notAnArgument: (field) =>
		`"${field}" no es un argumento de la acción, así que no hay nada que cotejar.`,
	notAFact: (field) =>
		`"${field}" no es un hecho: el modelo podría haberlo escrito. Coteja con un registro que venga de un nodo anterior o de una consulta.`,
	emptyBudget: 'Un cupo necesita una cantidad, una suma o ambas.',
	sumWithoutAmount: (action) => `Un cupo por suma necesita el campo del importe de "${action}".`,
	dayResetsMonthly: 'Un cupo por día no puede renovarse cada mes.',
	notABudgetSpan: (word) =>
		`Un cupo cuenta por conversación (conversation), cliente (customer), día (day) o un campo como args.pedido, y "${word}" no es nada de eso.`,
	doesNotFit: (value, is, needs) => `${value} no sirve para "${is}", que pide ${needs}.`,
	needsOneSide: (is) => `"${is}" pide un valor u otro campo, y solo uno de los dos.`,
	takesNoValue: (is) => `"${is}" no lleva valor.`,
	timesAlone: '"times" multiplica otro campo, y no hay ninguno.',
	whereAlone: '"where" exige any(), all(), count() o sum() alrededor del campo.',
	manyValues: (field) =>
		`"${field}" indica varios valores. Ponlo dentro de any(), all(), count() o sum().`,
	quantifiedOther: 'any() y all() solo valen en el primer campo.',
	patternFromField: 'Un patrón debe estar escrito en la política. No puede venir de otro campo.',
	fieldAsValue: (value) =>
		`"${value}" se compararía como texto. Para comparar con ese campo, indícalo como el otro campo.`,
	notAField: (text) =>
		`"${text}" no es un nombre de campo. Escríbelo como pedido.items[0].precio, sin {{ }}.`,
	noRoot: (text) =>
		`"${text}" debe empezar por args. (lo que propone el modelo) o facts. (lo que sabe el flujo), como en args.importe.`,
	notSingle: (text) => `"${text}" debe indicar un único valor, sin [*] ni función.`,
	noFieldName: 'Falta el nombre de un campo.',
	whoseWord: (name) =>
		`Una regla que permite debe decir de quién se fía. Escribe facts.${name} para lo que sabe el flujo, o args.${name} para lo que dice el modelo.`,
	besideArguments: (name, parent) =>
		`"${name}" está junto a los argumentos en "${parent}", donde el modelo pudo escribirlo. Amplía el Arguments Field, o añádelo en Facts.`,
	computedField: (text) =>
		`Indica el propio campo, como pedido.total o count(items), y no ${text}. Un valor calculado va en Facts.`,
	badFactName: (name) =>
		`"${name}" no sirve como nombre de un hecho. En Facts, da a cada uno su nombre, sin puntos ni corchetes.`,
	ambiguousLimit: (value, small, large) =>
		`${value} puede ser ${small} o ${large}. Escríbelo sin el separador de miles, o define el Number Format.`,
	limitNotANumber: (value) => `Un límite debe ser un número, y ${value} no lo es.`,
	noActionInForm: 'Añade una acción en Actions, y ponle nombre.',
	limitWithoutField: 'Un límite necesita un campo del importe.',
	fieldWithoutLimit: 'Un campo del importe necesita un límite.',
	allowsAll: 'Una regla que permite necesita una condición, o anularía todos los límites.',
	noComparison: 'Elige una comparación de la lista.',
	noActionInSheet: 'Ninguna fila declara una acción.',
	noEffect: (action) => `Ninguna fila da un efecto a "${action}".`,
	rowWithoutAction: 'La fila no indica una acción.',
	ruleWithoutAction: 'La regla no indica una acción. Escribe * para todas las acciones.',
	rowsDisagree: (action, before, now) =>
		`Una fila anterior da otro valor a "${action}": ${before}, y no ${now}.`,
	strayCell: (column) => `Nada en esta fila usa la columna "${column}".`,
	unknownColumn: (header) =>
		`"${header}" no es una columna de política. Corrige el encabezado, o empiézalo con # para que se ignore.`,
	noHeader: 'La columna no tiene encabezado.',
};
