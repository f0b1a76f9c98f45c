import type * as en from '../en';

export const workspaces: typeof en.workspaces = {
	inNoInbox: (scope) =>
		`Ninguna bandeja muestra este caso, porque no está claro de quién es. Pon "${scope}" en el Workspace de un solo Review Inbox.`,
	notHere: 'Este caso pertenece a otra bandeja. Ábrelo con su enlace.',
	rival:
		'Algunos casos están ocultos, porque hay otra bandeja publicada y no está claro de quién son. Quien administra n8n debe dar a cada Review Inbox su propio Workspace.',
	copied: (original) =>
		`Esta protección parece una copia de otra del workflow ${original}, así que pregunta cuando las claves o los presupuestos de allí detendrían una llamada. Define la opción Scope: ${original} para seguir con ellos, o un nombre nuevo para empezar de cero.`,
	budgetInOriginal:
		'Esto supera un presupuesto si se cuenta también el workflow del que este parece ser una copia.',
	spentInOriginal: 'Puede que ya lo haya hecho el workflow del que este parece ser una copia.',
};
