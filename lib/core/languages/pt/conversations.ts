import { clock } from '../../text/phrasing';
import type * as en from '../en';

export const conversations: typeof en.conversations = {
	noConversation: 'O ID da conversa está vazio, então não dá para saber de quem é a mensagem.',
	longId: (length, limit) => `O ID da conversa tem ${length} caracteres; o limite é ${limit}.`,
	withoutText: '(mensagem sem texto)',
	noText: 'A mensagem não tem texto, então pode ser um pedido para falar com uma pessoa.',
	longMessage: (length, limit) => `A mensagem tem ${length} caracteres; o limite é ${limit}.`,
	asked: 'O cliente pediu para falar com uma pessoa.',
	onTheWay: 'Claro. Vou passar a conversa para alguém da nossa equipe.',
	redelivered: 'Uma mensagem com este ID já chegou, então não será respondida de novo.',
	held: (by, until) =>
		`${by ?? 'Uma pessoa'} está com esta conversa até devolvê-la, ou até ${clock(until)}.`,
	free: 'Nenhuma pessoa está com esta conversa, e o cliente não pediu uma.',
	notePrompt: (note) =>
		`Alguém da equipe cuidou desta conversa e a devolveu a você com esta nota:\n${note}`,
	notMessages: {
		receipt: 'Isto é uma confirmação de entrega ou de leitura, não uma mensagem.',
		reaction: 'Uma reação ou figurinha não precisa de resposta.',
		deletion: 'Uma mensagem foi apagada.',
		group: 'O agente não responde em grupos.',
		private_note: 'Isto é uma nota privada, que o cliente não viu.',
		echo: 'Isto é o eco de uma mensagem do próprio workflow.',
		provider_event: 'Isto é um aviso do provedor, não uma mensagem.',
	},
	joined: 'Outras mensagens chegaram logo depois desta, e todas são respondidas juntas.',
	toTranscribe: 'A mensagem tem um arquivo a transcrever antes.',
	heldBack: 'Uma pessoa assumiu a conversa enquanto isto estava a caminho, então nada é enviado.',
	editPrompt: 'O cliente editou uma mensagem anterior. Este é o novo texto.',
	filePrompt: 'O cliente também enviou um arquivo. Se você não recebeu o conteúdo, não o adivinhe.',
	released: 'A conversa voltou para o agente.',
	notHeld: 'Ninguém estava com esta conversa. Se alguém deveria estar, confira o ID e o Scope.',
	replyRecorded: 'O cliente recebeu uma resposta.',
	stateSet: (state) => `O estado da conversa é "${state}".`,
	noState: 'O estado está vazio, então a conversa mantém o que tinha.',
	finished: 'A conversa foi encerrada.',
};
