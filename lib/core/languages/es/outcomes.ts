import type * as en from '../en';

export const outcomes: typeof en.outcomes = {
	handedOff: (channels) => `El caso pasó a una persona. ${channels}`,
	repeat: 'Este caso ya está abierto, así que no se avisó a nadie de nuevo.',
	undelivered: (channels) =>
		`Ningún canal aceptó el caso, así que nadie lo sabe todavía. ${channels}`,
	noChannel: 'No hay ningún canal configurado.',
	notStored: (cause) => `Se avisó a una persona, pero no se puede registrar una decisión. ${cause}`,
	expired: 'Nadie decidió dentro del plazo.',
	grantGone: 'La aprobación ya se usó o venció, así que la acción no se ejecuta aquí.',
	decided: {
		approved: (by) => `Aprobado por ${by}.`,
		rejected: (by) => `Rechazado por ${by}.`,
		replied: (by) => `${by} escribió la respuesta.`,
	},
	customer: {
		unresolved:
			'Lo sentimos, aún no tenemos una respuesta de nuestro equipo. Por favor, escríbenos de nuevo más tarde.',
		approved: 'Nuestro equipo aprobó tu solicitud.',
		rejected: 'Nuestro equipo revisó tu solicitud y no podemos atenderla.',
	},
};
