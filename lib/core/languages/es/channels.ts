import type * as en from '../en';

export const channels: typeof en.channels = {
	severalCases: (count) => `${count} casos te necesitan`,
	moreCases: (count) => `… y ${count} más, que no se muestran aquí`,
	open: 'Abrir y decidir',
	deadline: 'Plazo',
	cancel: 'Cancelar',
	rejectedInSlack: 'Rechazado en Slack.',
	notAnApprover: 'No estás en la lista de aprobadores, así que no se decidió nada.',
	notStored:
		'Holdpoint no pudo guardar esto, así que no hay página para decidir. Por favor, resuélvelo a mano.',
	notAttached: (names) => `No adjuntos, por ser demasiado grandes o ilegibles: ${names}`,
};
