import type * as en from '../en';

export const cases: typeof en.cases = {
	labels: {
		asked: 'Qué se pidió',
		did: 'Qué hizo el agente',
		why: 'Por qué se detuvo',
		collected: 'Qué se ha reunido',
		notDone: 'Qué NO se hizo',
		verb: 'Qué tienes que hacer',
	},
	notRecorded: 'No registrado',
	cut: '… [recortado]',
	verbs: { decide: 'Decidir', write: 'Escribir una respuesta', authorize: 'Autorizar' },
	tasks: {
		decide: 'Decide qué pasa ahora.',
		write: 'Escribe la respuesta al cliente.',
		authorize: 'Autorízalo o recházalo.',
	},
	statuses: {
		open: 'Abierto',
		approved: 'Aprobado',
		rejected: 'Rechazado',
		replied: 'Respondido',
		expired: 'Vencido',
	},
	barred: {
		denied: 'Una regla lo prohíbe, así que no se puede aprobar.',
		unchecked: 'No se comprobó con las reglas, así que no se puede aprobar.',
	},
	editUnseen: (node) =>
		`"${node}" toma estos valores de un nodo anterior, así que no vería un cambio. Apruébalos como están o recházalos.`,
	searched: 'Buscó en los documentos.',
	call: {
		ran: (call) => `Ejecutó ${call}`,
		failed: (call) => `Intentó ${call}, que falló`,
		started: (call) => `Inició ${call}, sin resultado conocido: comprueba si tuvo efecto`,
		reported: (call) => `Llamó a ${call}`,
	},
	proposed: (call) => `Propuso ${call}`,
	drafted: (text) => `Escribió: ${text}`,
	conversation: 'Conversación',
	segment: 'Segmento',
	closestPassage: 'Pasaje encontrado',
	moreFields: '… y más campos',
	notRun: (call) => `${call} no se ejecutó.`,
	nothingAfter: (node) => `No se ejecutó nada de lo que "${node}" protege.`,
	notDone: {
		answerCheck: 'La respuesta del agente no se envió ni se usó.',
		attemptsCounter: 'El asunto del cliente no se resolvió.',
		conversationGate: 'El agente no respondió a este mensaje.',
		coverageGate: 'La pregunta no se respondió.',
		enforcedSelection: 'No se seleccionó nada.',
	},
	problems: {
		noName: 'Escribe tu nombre.',
		noReason: 'Indica el motivo del rechazo.',
		noReply: 'Escribe primero la respuesta.',
		nothingToApprove: 'Aquí no hay nada que aprobar. Escribe la respuesta o recházalo.',
		tooLong: (limit) => `El texto es demasiado largo. Usa hasta ${limit} caracteres.`,
		notANumber: (field, typed) =>
			`"${typed}" en ${field} no es un número claro. Escríbelo sin separador de miles, como 1234,50.`,
		notTrueOrFalse: (field) => `${field} debe ser sí o no.`,
	},
};
