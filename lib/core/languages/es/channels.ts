import type * as en from '../en';

export const channels: typeof en.channels = {
	severalCases: (count) => `${count} casos te necesitan`,
	moreCases: (count) => `… y ${count} más, que no se muestran aquí`,
	open: 'Abrir y decidir',
	names: {
		slack: 'Slack',
		email: 'Correo',
		evolution: 'WhatsApp',
		whatsapp: 'WhatsApp',
		telegram: 'Telegram',
		chatwoot: 'Chatwoot',
		webhook: 'Webhook',
		trigger: 'Otro flujo',
	},
	queued: 'en cola',
	openNotAnswer: 'Abrir y decidir (responder en este chat no decide nada)',
	kinds: { reminder: 'Recordatorio', escalation: 'Nadie lo ha tomado' },
	lastTurns: 'Antes, en la conversación',
	speakers: { customer: 'Cliente', agent: 'Agente', person: 'Equipo' },
	claimedBy: (name) => `Asignado a ${name}`,
	onDay: (day) => `el ${day}`,
	away: (day, time) =>
		`Nuestro equipo está fuera del horario de atención y vuelve ${day} a las ${time}.`,
	deadline: 'Plazo',
	cancel: 'Cancelar',
	rejectedInSlack: 'Rechazado en Slack.',
	notAnApprover: 'No estás en la lista de aprobadores, así que no se decidió nada.',
	notStored:
		'Holdpoint no pudo guardar esto, así que no hay página para decidir. Por favor, resuélvelo a mano.',
	notAttached: (names) => `No adjuntos, por ser demasiado grandes o ilegibles: ${names}`,
};
