import type * as en from '../en';

export const attempts: typeof en.attempts = {
	counted: (count, limit, intent) =>
		`${count} ${count === 1 ? 'intento fallido' : 'intentos fallidos'}${intent ? ` en "${intent}"` : ''}; una persona se encarga al llegar a ${limit}.`,
	repeated: (count, limit) =>
		`El agente dio casi la misma respuesta ${count} veces; el límite es ${limit}.`,
	noProgress: (turns, limit) => `Turnos sin avance: ${turns}; el límite es ${limit}.`,
	setbacks: {
		same_reply: 'El agente se repitió.',
		same_message: 'El cliente volvió a preguntar lo mismo.',
		no_answer: 'El agente no tuvo respuesta.',
		complaint: 'El cliente dice que la última respuesta no ayudó.',
		tools_failed: 'Fallaron todas las llamadas a herramientas.',
	},
	progress: 'La conversación avanzó, así que la cuenta volvió a 0.',
	prompt:
		'Tus respuestas anteriores no lo resolvieron. No las repitas: explícalo de otra manera, o haz una pregunta que muestre cuál es el obstáculo.',
};
