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
		asking: 'Isso precisa da aprovação da nossa equipe. Já pedi, e aviso você assim que decidirem.',
		alreadyAsked: 'Nossa equipe já está com isso, e avisamos você assim que houver uma resposta.',
		denied: 'Desculpe, isso não é algo que possamos fazer.',
		nobody:
			'Desculpe, não consigo resolver isso por aqui. Por favor, fale diretamente com a nossa equipe.',
		nobodyKnows: 'Desculpe, não tenho essa informação e prefiro não arriscar uma resposta.',
		nobodyThere:
			'Desculpe, não consigo chamar ninguém da nossa equipe por aqui. Por favor, entre em contato diretamente.',
		cannotHelp: 'Nossa equipe viu a sua mensagem e, infelizmente, não podemos ajudar com isso.',
		done: 'Nossa equipe aprovou o seu pedido, e já está feito.',
		doneChanged: (changes) =>
			`Nossa equipe aprovou o seu pedido com uma alteração, e já está feito: ${changes}.`,
		approvedChanged: (changes) =>
			`Nossa equipe aprovou o seu pedido com uma alteração: ${changes}.`,
		newAmount: (amount) => `o valor ficou em ${amount}`,
		failed:
			'Nossa equipe aprovou o seu pedido, mas tivemos um problema ao executá-lo. Por favor, confirme conosco antes de contar com ele.',
		unresolved:
			'Desculpe, ainda não conseguimos uma resposta da nossa equipe. Por favor, escreva de novo mais tarde.',
		approved: 'Nossa equipe aprovou o seu pedido.',
		rejected: 'Nossa equipe analisou o seu pedido e não será possível atendê-lo.',
	},
};
