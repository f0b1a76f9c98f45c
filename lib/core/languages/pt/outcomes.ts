import type * as en from '../en';

export const outcomes: typeof en.outcomes = {
	handedOff: (channels) => `O caso foi passado para uma pessoa. ${channels}`,
	repeat: 'Este caso já está aberto, então ninguém foi avisado de novo.',
	undelivered: (channels) =>
		`Nenhum canal aceitou o caso, então ninguém sabe dele ainda. ${channels}`,
	noChannel: 'Nenhum canal foi configurado.',
	notStored: (cause) =>
		`Uma pessoa foi avisada, mas não é possível registrar uma decisão. ${cause}`,
	expired: 'Ninguém decidiu dentro do prazo.',
	grantGone: 'A aprovação já foi usada ou expirou, então a ação não é executada aqui.',
	decided: {
		approved: (by) => `Aprovado por ${by}.`,
		rejected: (by) => `Rejeitado por ${by}.`,
		replied: (by) => `${by} escreveu a resposta.`,
	},
	customer: {
		unresolved:
			'Desculpe, ainda não conseguimos uma resposta da nossa equipe. Por favor, escreva de novo mais tarde.',
		approved: 'Nossa equipe aprovou o seu pedido.',
		rejected: 'Nossa equipe analisou o seu pedido e não será possível atendê-lo.',
	},
};
