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
		asking:
			'Esto necesita la aprobación de nuestro equipo. Ya la pedí, y te aviso en cuanto decidan.',
		alreadyAsked: 'Nuestro equipo ya lo tiene, y te avisamos en cuanto haya una respuesta.',
		denied: 'Lo siento, eso no es algo que podamos hacer.',
		nobody:
			'Lo siento, no puedo resolver esto por aquí. Por favor, contacta directamente con nuestro equipo.',
		nobodyKnows: 'Lo siento, no tengo esa información y prefiero no adivinar.',
		nobodyThere:
			'Lo siento, no puedo avisar a nadie de nuestro equipo desde aquí. Por favor, contáctalos directamente.',
		cannotHelp: 'Nuestro equipo vio tu mensaje y, lamentablemente, no podemos ayudarte con esto.',
		done: 'Nuestro equipo aprobó tu solicitud, y ya está hecho.',
		doneChanged: (changes) =>
			`Nuestro equipo aprobó tu solicitud con un cambio, y ya está hecho: ${changes}.`,
		approvedChanged: (changes) => `Nuestro equipo aprobó tu solicitud con un cambio: ${changes}.`,
		newAmount: (amount) => `el importe queda en ${amount}`,
		failed:
			'Nuestro equipo aprobó tu solicitud, pero tuvimos un problema al realizarla. Por favor, confírmalo con nosotros antes de contar con ello.',
		unresolved:
			'Lo sentimos, aún no tenemos una respuesta de nuestro equipo. Por favor, escríbenos de nuevo más tarde.',
		approved: 'Nuestro equipo aprobó tu solicitud.',
		rejected: 'Nuestro equipo revisó tu solicitud y no podemos atenderla.',
	},
};
