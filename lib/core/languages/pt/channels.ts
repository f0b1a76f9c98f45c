import type * as en from '../en';

export const channels: typeof en.channels = {
	severalCases: (count) => `${count} casos precisam de você`,
	moreCases: (count) => `… e mais ${count}, que não aparecem aqui`,
	open: 'Abrir e decidir',
	names: {
		slack: 'Slack',
		email: 'E-mail',
		evolution: 'WhatsApp',
		whatsapp: 'WhatsApp',
		telegram: 'Telegram',
		chatwoot: 'Chatwoot',
		webhook: 'Webhook',
		trigger: 'Outro fluxo',
	},
	queued: 'na fila',
	openNotAnswer: 'Abrir e decidir (responder nesta conversa não decide nada)',
	kinds: { reminder: 'Lembrete', escalation: 'Ninguém assumiu' },
	lastTurns: 'Antes, na conversa',
	speakers: { customer: 'Cliente', agent: 'Agente', person: 'Equipe' },
	claimedBy: (name) => `Assumido por ${name}`,
	onDay: (day) => `${/^(sáb|dom)/.test(day) ? 'no' : 'na'} ${day}`,
	away: (day, time) =>
		`Nossa equipe está fora do horário de atendimento e volta ${day}, às ${time}.`,
	deadline: 'Prazo',
	cancel: 'Cancelar',
	rejectedInSlack: 'Rejeitado no Slack.',
	notAnApprover: 'Você não está na lista de aprovadores, então nada foi decidido.',
	notStored:
		'O Holdpoint não conseguiu guardar isto, então não há página para decidir. Por favor, resolva manualmente.',
	notAttached: (names) => `Não anexados, por serem grandes demais ou ilegíveis: ${names}`,
};
