import type * as en from '../en';

export const events: typeof en.events = {
	undelivered: 'No se pudo enviar este caso por sus propios canales.',
	nearDeadline: 'Este caso está cerca de su plazo y nadie lo ha decidido.',
	stalled: (conversation, minutes) =>
		`La conversación ${conversation} lleva ${minutes} min sin cambiar de estado.`,
	unanswered: (conversation, minutes) =>
		`El cliente de la conversación ${conversation} lleva ${minutes} min sin respuesta.`,
};
