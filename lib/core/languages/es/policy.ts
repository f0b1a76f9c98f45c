import type * as en from '../en';

const RESETS = { daily: ' al día', monthly: ' al mes' };

export const policy: typeof en.policy = {
	operators: {
		equals: 'es igual a',
		notEquals: 'es distinto de',
		in: 'está en',
		notIn: 'no está en',
		greaterThan: 'es mayor que',
		atLeast: 'es como mínimo',
		lessThan: 'es menor que',
		atMost: 'es como máximo',
		contains: 'contiene',
		notContains: 'no contiene',
		startsWith: 'empieza por',
		endsWith: 'termina en',
		matches: 'coincide con',
		notMatches: 'no coincide con',
		present: 'está presente',
		missing: 'está vacío',
		moreItemsThan: 'tiene más elementos que',
		fewerItemsThan: 'tiene menos elementos que',
		olderThan: 'es más antiguo que',
		newerThan: 'es más reciente que',
	},
	and: ' y ',
	placeholders:
		'nulo, ninguno, ninguna, vacio, desconocido, desconocida, no informado, no proporcionado, no proporcionada, no especificada, sin informacion, no se, por definir, no especificado, no disponible, no aplica, no tiene, sin datos'.split(
			', ',
		),
	rule: {
		deny: (rule, action) => `La regla "${rule}" deniega ${action}`,
		ask: (rule, action) => `La regla "${rule}" envía ${action} a una persona`,
		allow: (rule, action) => `La regla "${rule}" permite ${action}`,
	},
	ruleUndecided: (rule, cause) => `No se pudo comprobar la regla "${rule}": ${cause}.`,
	brokenPolicy: (place, problem) =>
		`La política tiene un error${place}, así que no se permite nada. ${problem}`,
	noValue: (field) => `falta ${field}`,
	notComparable: (left, right) => `no se puede comparar ${left} con ${right}`,
	unknownAction: (action) => `La acción ${action} no está en la política.`,
	granted: (action) => `Una persona aprobó exactamente esta llamada a ${action}, una sola vez.`,
	amountMissing: (field) => `Falta el importe: ${field} está vacío.`,
	amountNegative: (field, value) => `El importe en ${field} es negativo: ${value}.`,
	amountUnreadable: (field, value) => `No se puede leer ${value}, en ${field}, como un importe.`,
	amountAmbiguous: (field, value, small, large) =>
		`${value}, en ${field}, puede ser ${small} o ${large}.`,
	otherCurrency: (named, currency) =>
		`El importe está en ${named}, y el límite está en ${currency}.`,
	limitLacksCurrency: (named) =>
		`El importe está en ${named}, y la política no dice en qué moneda está el límite.`,
	recordMissing: (record) => `El registro para cotejar no existe o no se pudo obtener: ${record}.`,
	mismatch: (field, value, recorded) =>
		`${field} es ${value}, pero en el registro consta ${recorded}.`,
	unverified: (cause) => `No se pudo cotejar la llamada con el registro: ${cause}.`,
	needsCoverage: (action, cause) => `${action} necesita respaldo en los documentos, y ${cause}.`,
	coverage: {
		absent: 'ningún Coverage Gate comprobó esta solicitud',
		none: 'no cubren esta solicitud',
		partial: 'solo cubren parte de esta solicitud',
		notRequired: 'el Coverage Gate no llegó a buscarlo',
		weak: (support, needed) => `el respaldo es ${support}, cuando el riesgo alto exige ${needed}`,
	},
	spans: { conversation: 'conversación', customer: 'cliente', day: 'día' },
	budgetSpan: (per, resets) => `por ${per}${resets ? RESETS[resets] : ''}`,
	noSingleValue: (field) => `${field} no trae un único valor`,
	budgetUnknown: (span, cause) => `No se puede contar el cupo ${span}: ${cause}.`,
	noId: { conversation: 'falta el ID de la conversación', customer: 'falta el ID del cliente' },
	noStore: 'aquí nada lleva la cuenta',
	countSpent: (action, used, budget, span) =>
		`El cupo de ${action} está agotado: ${used} de ${budget} ${span}.`,
	sumSpent: (action, amount, total, budget, span) =>
		`${action} de ${amount} llevaría el total a ${total}, por encima del cupo de ${budget} ${span}.`,
	irreversible: (action) =>
		`${action} no se puede deshacer, así que una persona debe dar su aprobación.`,
	overLimit: (action, amount, limit) => `${action} de ${amount} supera el límite de ${limit}.`,
	sensitive: (action) => `La acción ${action} está marcada como sensible.`,
	withinLimit: (action, amount, limit) =>
		`${action} de ${amount} está dentro del límite de ${limit}.`,
	read: (action) => `${action} solo lee, y ninguna regla lo impide.`,
	reversible: (action) => `${action} se puede deshacer, y ninguna regla lo impide.`,
};
