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
	noReviewer: 'Hace falta que una persona lo apruebe, y no hay ninguna conectada.',
	reviewerFailed: 'Hace falta que una persona lo apruebe, y no se pudo consultar a nadie.',
	approvalUnusable:
		'La aprobación ya se usó, venció o ya no corresponde a los hechos de esta llamada.',
	escalated: (words) => `El agente pidió una persona. En sus palabras: ${words}`,
	notDone: 'Esta llamada NO se ejecutó y no cambió nada. No digas que se hizo.',
	notDoneAgain: 'Esta repetición NO se ejecutó. Vale la respuesta a la primera llamada.',
	mismatch: (unknown, missing) =>
		`La política no conoce ${unknown} y nombra ${missing}, que no está conectada. Si se renombró una herramienta, renómbrala también en la política.`,
	withheld: {
		rule: 'Una regla de la empresa no permite esta llamada. No lo intentes de otra forma.',
		denied: 'No se pudo comprobar la llamada, o confirmarla con los registros.',
		rejected: 'Una persona rechazó esta llamada.',
		replied: 'Una persona respondió al cliente en su lugar.',
		unresolved: 'Nadie aprobó esta llamada a tiempo.',
	},
	askForId: (fields) => `Nadie dio el valor de ${fields}. Pregúntaselo al cliente.`,
	settled: (words) =>
		`Una persona decidió sobre una llamada pendiente. Tu respuesta empezará con esto, así que no lo repitas: "${words}" Repite esa llamada solo si esto dice únicamente que fue aprobada.`,
	pending:
		'La acción espera la aprobación de una persona y NO se ha hecho. Di que está pendiente. No vuelvas a llamarla ahora.',
	edited: (args) => `Una persona cambió los argumentos. Se ejecutó con: ${args}`,
	handedOff: 'Una persona tiene el caso y va a responder. No se hizo nada más.',
	notHandedOff: 'No se pudo avisar a nadie. No prometas que alguien va a responder.',
};
