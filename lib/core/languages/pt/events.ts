import type * as en from '../en';

export const events: typeof en.events = {
	undelivered: 'Não foi possível enviar este caso pelos canais dele.',
	nearDeadline: 'Este caso está perto do prazo, e ninguém decidiu.',
	stalled: (conversation, minutes) =>
		`A conversa ${conversation} continua há ${minutes} min sem mudar de estado.`,
	unanswered: (conversation, minutes) =>
		`O cliente da conversa ${conversation} está sem resposta há ${minutes} min.`,
};
