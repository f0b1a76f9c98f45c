import type * as en from '../en';

export const pages: typeof en.pages = {
	approve: 'Aprobar',
	reject: 'Rechazar',
	events: {
		opened: 'Abierto',
		queued: 'Pendiente de envío',
		reminded: 'Recordatorio enviado',
		escalated: 'Segundo contacto avisado',
		reopened: 'Reabierto',
		repeated: 'Pedido de nuevo',
		delivered: 'Equipo avisado',
		undelivered: 'No se pudo avisar al equipo',
		message: 'El cliente escribió',
		claimed: 'Asignado',
		unclaimed: 'Devuelto a la cola',
		released: 'Conversación devuelta al agente',
		wrote: 'Escribió al cliente',
		unsent: 'No se pudo enviar un mensaje al cliente',
		ran: 'La acción se ejecutó',
		failed: 'La acción aprobada falló. Comprueba si tuvo efecto.',
		stuck: 'Puede que la decisión no se haya ejecutado. Compruébalo y, si es así, hazlo a mano.',
		approved: 'Aprobado',
		rejected: 'Rechazado',
		replied: 'Respondido',
		expired: 'Vencido',
	},
	settledBy: (status, by, when) => `${status} por ${by} el ${when}.`,
	edited: 'Con cambios.',
	expired: 'El plazo venció sin decisión. No se aprobó nada.',
	unknown: {
		title: 'No existe ese caso',
		text: 'Este enlace está incompleto, o su caso ya no existe.',
	},
	storeDown: {
		title: 'Inténtalo de nuevo en un momento',
		text: 'Ahora no se puede acceder a los casos. Recarga la página para ver si se guardó algo.',
	},
	tooLarge: {
		title: 'Demasiado texto',
		text: 'No se guardó nada. Vuelve y acorta tu respuesta.',
	},
};
