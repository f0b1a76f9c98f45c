import type * as en from '../en';

const TYPES: Partial<Record<string, string>> = {
	string: 'un texto',
	number: 'un número',
	integer: 'un número entero',
	boolean: 'true o false',
	array: 'una lista',
	object: 'un objeto',
	null: 'vacío',
	'|': 'o',
};

export const answers: typeof en.answers = {
	noAnswer: 'El agente no dio respuesta.',
	answerMissing:
		'El elemento no trae respuesta que comprobar. Revise a qué apunta el campo Answer.',
	feedbackOpening: 'Tu última respuesta no fue aceptada. Responde de nuevo, completa, y corrige:',
	retriesUsed: (used, allowed) => `Reintentos usados: ${used} de ${allowed}.`,
	customerMessage:
		'Quiero asegurarme de que es correcto, así que pido a alguien del equipo que lo revise.',
	json: {
		none: 'La respuesta no contiene JSON.',
		truncated: 'El JSON de la respuesta está cortado.',
		malformed: 'El JSON de la respuesta está mal formado.',
		ambiguous: 'La respuesta trae dos valores JSON distintos, o repite un campo.',
		inexact_number:
			'La respuesta trae un número demasiado largo para ser exacto; debería ser texto.',
		too_large: 'La respuesta es demasiado grande o anidada para comprobarla.',
	},
	contractMet: 'La respuesta cumple el contrato.',
	contractBroken: (errors) => `La respuesta incumple el contrato: ${errors}.`,
	contractAdvice: 'Da una sola respuesta completa, en el formato pedido. No inventes valores.',
	theAnswer: 'la respuesta',
	isMissing: 'falta',
	isBlank: 'está en blanco',
	isNotAllowed: 'no se permite',
	mustBe: (what) => `debe ser ${what}`,
	mustBeOfType: (type) => `debe ser ${type.replace(/\S+/g, (word) => TYPES[word] ?? word)}`,
	mustBeValid: (format) => `debe ser un valor válido con el formato ${format}`,
	mustBeOneOf: (values) => `debe ser uno de estos: ${values}`,
	breaksRule: (rule) => `incumple la regla ${rule}`,
	singlePass: 'Solo hay una lectura, y una sola lectura no es coincidencia.',
	passMissing: (number) => `Falta la lectura ${number}, así que no hay coincidencia.`,
	passUnreadable: (number, problem) => `La lectura ${number} no se puede comparar. ${problem}`,
	inNoPass: (fields) => `Ninguna lectura trae ${fields}.`,
	passesAgree: (count) => `Las ${count} lecturas coinciden.`,
	passesDisagree: (fields) => `Las lecturas discrepan sobre ${fields}.`,
	agreementAdvice: (fields) =>
		`Lecturas independientes discreparon sobre ${fields}. Relee la fuente.`,
	stepsProven: (tools) => `Herramientas ejecutadas: ${tools}.`,
	stepNotCalled: (tools) => `Faltó llamar a: ${tools}.`,
	stepEnded: {
		denied: (tool) => `La llamada a ${tool} fue rechazada, así que no se ejecutó.`,
		failed: (tool) => `La llamada a ${tool} terminó en error o sin resultado.`,
		pending: (tool) => `La llamada a ${tool} aún espera aprobación.`,
		started: (tool) => `La llamada a ${tool} empezó, pero su final no quedó registrado.`,
	},
	gap: {
		steps_off: (tools) =>
			`Nada prueba la ejecución de ${tools}, pues no se encontraron los pasos del agente. Active "Return Intermediate Steps" en las opciones del AI Agent.`,
		log_not_found: (tools) =>
			`Nada prueba la ejecución de ${tools}, pues Tool Guard no tiene registro de esta solicitud. Ponga un nodo como Conversation Gate antes del agente, para que ambos vean la misma solicitud.`,
	},
	stepAdvice: 'Llama a lo que falta antes de responder. No repitas una acción ya ejecutada.',
	figuresSupported: (count) => `Ningún dato carece de fuente (comprobados: ${count}).`,
	replySupported: 'La respuesta tiene respaldo en sus fuentes.',
	promiseMade: (sentence) => `El agente prometió que una persona daría seguimiento: ${sentence}.`,
	faults: {
		debris: (sentences) => `Esto no es para el cliente: ${sentences}.`,
		wrong_language: (sentences) => `En un idioma que el cliente no usó: ${sentences}.`,
		unproven_deed: (sentences) =>
			`Ninguna herramienta hizo lo que aquí se da por hecho: ${sentences}.`,
		empty_promise: (sentences) => `No se avisó a nadie para cumplir esta promesa: ${sentences}.`,
		unsupported_figure: (sentences, figures) => `Ninguna fuente da ${figures}, en ${sentences}.`,
		wrong_day: (sentences, days) => `El día ${days} no coincide con la fecha, en ${sentences}.`,
		unsupported_claim: (sentences) => `Ninguna fuente dice esto: ${sentences}.`,
	},
	advice: {
		debris:
			'Escribe solo el mensaje para el cliente. Llama a la herramienta; nunca escribas la llamada.',
		wrong_language: 'Responde en el idioma del cliente.',
		unproven_deed: 'Di que algo está hecho solo después de que una herramienta lo haga.',
		empty_promise:
			'No prometas un colega ni una respuesta posterior. Responde ahora, o di que no lo sabes.',
		unsupported_figure: 'Indica solo cifras, fechas, códigos y enlaces que estén en tus fuentes.',
		wrong_day: 'Da la fecha como la da tu fuente, sin nombrar el día.',
		unsupported_claim: 'Limítate a lo que dicen tus fuentes, o di que no lo sabes.',
	},
	notRetried: (tools) => `El agente no lo intentó de nuevo, pues podría repetir ${tools}.`,
	judgeFailed: (cause) => `El juez no dio dictamen: ${cause}`,
	criteriaMet: 'El evaluador considera cumplidos los criterios.',
	criteriaNotMet: 'El evaluador considera que no se cumplen los criterios.',
	evaluatorFailed: (cause) => `El evaluador no dio dictamen: ${cause}`,
	rulingUnreadable: 'su respuesta no era el JSON pedido.',
	tooMuchToEvaluate: (limit) => `la respuesta y sus fuentes superan los ${limit} caracteres.`,
};
