import type * as en from '../en';

export const runtimes: typeof en.runtimes = {
	failed: (cause) => `Holdpoint no pudo comprobar esta llamada: ${cause}`,
	amountAsText: (written, amount) =>
		`El importe ${written} se leyó como ${amount}, pero la herramienta recibe el texto y puede leerlo de otro modo.`,
	notApproved: (reason) => `${reason} Nadie aprobó esta llamada.`,
};
