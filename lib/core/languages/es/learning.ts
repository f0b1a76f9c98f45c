import type * as en from '../en';

export const learning: typeof en.learning = {
	title: 'Respuestas',
	tabs: {
		gaps: 'Lagunas',
		active: 'Guardadas',
		retired: 'Retiradas',
	},
	notes: {
		gaps: 'Lo que los documentos no respondieron en los últimos 30 días, lo más preguntado primero. Lo que guardes vale para todos los clientes, así que quita lo personal.',
		active: 'El agente las usa igual que sus documentos.',
		retired: 'El agente ya no las usa.',
	},
	teach: 'Enseñar esta respuesta al agente',
	taught: 'El agente ya sabe esta respuesta',
	teachHint:
		'Se usará con cualquier cliente que pregunte esto. Quita nombres, números y todo lo que sea personal.',
	question: 'Pregunta, una forma por línea',
	answer: 'Respuesta',
	save: 'Guardar la respuesta',
	edit: 'Editar',
	update: 'Guardar los cambios',
	retire: 'Retirar',
	restore: 'Volver a usarla',
	export: 'Descargar todas en CSV',
	asked: (times) => (times === 1 ? 'Preguntada 1 vez' : `Preguntada ${times} veces`),
	alsoSend: (count) => `Enviarla también a quienes esperan: ${count}`,
	sentTo: (count) => `Casos respondidos con ella: ${count}.`,
	saved: 'Guardada. El agente la usa desde ahora.',
	retired: 'Retirada. El agente ya no la usa.',
	notHere: 'Este caso no puede enseñar al agente ahora. Usa Respuestas, en la bandeja.',
	noGaps: 'Ninguna pregunta está sin respuesta.',
	none: 'No hay respuestas aquí.',
	personal: (part) => `Quita antes “${part}”: es un dato de este cliente.`,
	problems: {
		incomplete: 'Escribe la pregunta y la respuesta.',
		too_long:
			'Es demasiado largo para una respuesta guardada. Acórtalo, o ponlo en los documentos.',
		too_many:
			'Este agente ya tiene el máximo de respuestas guardadas. Retira algunas, o pásalas a los documentos.',
	},
};
