import type * as en from '../en';

export const actions: typeof en.actions = {
	noArguments: (field) =>
		`El elemento no tiene argumentos que comprobar: "${field}" no es un objeto.`,
	duplicate: (action) => `La acción ${action} ya se dejó pasar con esta clave de idempotencia.`,
	duplicateForCustomer: 'Ya recibí esta solicitud, así que no la he repetido.',
	cutOff:
		'Una ejecución anterior de esta solicitud no terminó. Comprueba si se hizo y aprueba solo si no se hizo.',
	keyReused:
		'Una ejecución anterior ya intentó esta acción con la misma clave de idempotencia y otros argumentos, así que podría hacerse dos veces.',
	keyMissing: 'La clave de idempotencia está vacía, así que no se podría reconocer una repetición.',
	observed: (reason) => `Pasó por el modo de observación. Habría ido a una persona: ${reason}`,
	policyNotStored:
		'La política que detuvo esta acción no está guardada, así que no se pueden comprobar sus reglas de denegación.',
	otherRecord: (fact) =>
		`Esta edición apunta a un registro distinto del que se cotejó (${fact}). Recházala e inicia una nueva solicitud.`,
	amountNames: ['importe', 'monto', 'precio'],
	blanked: (field) => `${field} no puede quedar en blanco.`,
	zeroAmount: (field) =>
		`${field} debe ser mayor que cero. Para no pagar nada, rechaza la solicitud.`,
	tooManyDecimals: (field, places) => `${field} puede tener como máximo ${places} decimales.`,
	raised: (field, before, after) => `Esto sube ${field} de ${before} a ${after}.`,
	confirmEdit: (warnings) => `${warnings} Confirma para aprobarlo con esta edición.`,
	keyComputed: (field) =>
		`La clave que impide que esta acción se ejecute dos veces se calcula a partir de ${field}, así que no se puede editar aquí. Recházala y envía de nuevo la solicitud corregida.`,
	editIsDuplicate: 'Con esta edición, es una acción que ya se ejecutó.',
};
