import type * as en from '../en';

export const attempts: typeof en.attempts = {
	counted: (count, limit, intent) =>
		`${count} ${count === 1 ? 'tentativa' : 'tentativas'} sem sucesso${intent ? ` em "${intent}"` : ''}; uma pessoa assume ao chegar a ${limit}.`,
	repeated: (count, limit) =>
		`O agente deu quase a mesma resposta ${count} vezes; o limite é ${limit}.`,
	noProgress: (turns, limit) => `Turnos sem avanço: ${turns}; o limite é ${limit}.`,
	setbacks: {
		same_reply: 'O agente se repetiu.',
		same_message: 'O cliente perguntou a mesma coisa de novo.',
		no_answer: 'O agente não teve resposta.',
		complaint: 'O cliente diz que a última resposta não ajudou.',
		tools_failed: 'Todas as chamadas de ferramenta falharam.',
	},
	progress: 'A conversa avançou, então a contagem voltou a 0.',
	prompt:
		'Suas respostas anteriores não resolveram. Não as repita: explique de outro jeito, ou faça uma pergunta que mostre qual é o obstáculo.',
};
