import type * as en from '../en';

export const runtimes: typeof en.runtimes = {
	failed: (cause) => `Holdpoint no pudo comprobar esta llamada: ${cause}`,
	amountAsText: (written, amount) =>
		`El importe ${written} se leyó como ${amount}, pero la herramienta recibe el texto y puede leerlo de otro modo.`,
	notApproved: (reason) => `${reason} Nadie aprobó esta llamada.`,
	nobodyToAsk: (reason, mode) =>
		`${reason} Hace falta una persona, y no se pregunta a nadie en el modo de permisos ${mode}. Pide al usuario que cambie al modo predeterminado.`,
};
