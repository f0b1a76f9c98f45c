import type * as en from '../en';

export const toolCalls: typeof en.toolCalls = {
	repeated: (tool, limit) =>
		`${tool} ya se llamó con estos argumentos (límite: ${limit} por ejecución). Vale la respuesta anterior.`,
	runLimit: (limit) => `Se alcanzó el límite de ${limit} llamadas a herramientas por ejecución.`,
	conversationLimit: (limit) =>
		`Se alcanzó el límite de ${limit} llamadas a herramientas por conversación en 24 horas.`,
	noConversation:
		'Las llamadas se limitan por conversación, y se desconoce el ID de la conversación.',
	itemUnknown:
		'El agente tiene varios elementos, el veredicto depende de quién es esta llamada, y esta versión del agente no lo indica. Usa el Agent 3 o pasa un elemento a la vez.',
	badArguments: (problem) => `Los argumentos no sirven para la herramienta: ${problem}`,
	tooLarge: 'Los argumentos son demasiado grandes o están demasiado anidados para comprobarlos.',
	nested:
		'Los argumentos contienen un segundo conjunto de argumentos, que la herramienta podría usar en su lugar.',
	noReviewer: 'Hace falta que una persona lo apruebe, y no hay ningún revisor conectado.',
	reviewerFailed: 'Hace falta que una persona lo apruebe, y no se pudo consultar a nadie.',
	approvalUnusable:
		'La aprobación ya se usó, venció o ya no corresponde a los hechos de esta llamada.',
	escalated: (words) => `El agente pidió una persona. En sus palabras: ${words}`,
	notDone: 'Esta llamada NO se ejecutó y no cambió nada. No digas que se hizo.',
	notDoneAgain: 'Esta repetición NO se ejecutó. Vale la respuesta a la primera llamada.',
	unconfirmed: 'No se pudo confirmar la llamada con los registros.',
	pending:
		'La acción espera la aprobación de una persona y NO se ha hecho. Di que está pendiente. No vuelvas a llamarla ahora.',
	edited: (args) => `Una persona cambió los argumentos. Se ejecutó con: ${args}`,
	handedOff: 'Una persona tiene el caso y va a responder. No se hizo nada más.',
	notHandedOff: 'No se pudo avisar a nadie. No prometas que alguien va a responder.',
};
