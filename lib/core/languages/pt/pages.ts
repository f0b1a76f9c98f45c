import type * as en from '../en';

export const pages: typeof en.pages = {
	approve: 'Aprovar',
	reject: 'Rejeitar',
	events: {
		opened: 'Aberto',
		queued: 'Aguardando envio',
		reminded: 'Lembrete enviado',
		escalated: 'Segundo contato avisado',
		reopened: 'Reaberto',
		repeated: 'Pedido de novo',
		delivered: 'Equipe avisada',
		undelivered: 'Não foi possível avisar a equipe',
		message: 'O cliente escreveu',
		claimed: 'Assumido',
		unclaimed: 'Devolvido à fila',
		released: 'Conversa devolvida ao agente',
		wrote: 'Escreveu ao cliente',
		unsent: 'Uma mensagem ao cliente não pôde ser enviada',
		ran: 'A ação foi executada',
		failed: 'A ação aprovada falhou. Confira se teve efeito.',
		stuck: 'A decisão pode não ter sido executada. Confira e, se for o caso, execute manualmente.',
		approved: 'Aprovado',
		rejected: 'Rejeitado',
		replied: 'Respondido',
		expired: 'Expirado',
	},
	settledBy: (status, by, when) => `${status} por ${by} em ${when}.`,
	edited: 'Com alterações.',
	expired: 'O prazo terminou sem decisão. Nada foi aprovado.',
	unknown: {
		title: 'Caso não encontrado',
		text: 'Este link está incompleto, ou o caso não existe mais.',
	},
	storeDown: {
		title: 'Tente de novo em instantes',
		text: 'Não é possível acessar os casos agora. Recarregue a página para ver se algo foi salvo.',
	},
	tooLarge: {
		title: 'Texto longo demais',
		text: 'Nada foi salvo. Volte e encurte a sua resposta.',
	},
};
