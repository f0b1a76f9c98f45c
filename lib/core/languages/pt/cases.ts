import type * as en from '../en';

export const cases: typeof en.cases = {
	labels: {
		asked: 'O que foi pedido',
		did: 'O que o agente fez',
		why: 'Por que parou',
		collected: 'O que já foi coletado',
		notDone: 'O que NÃO foi feito',
		verb: 'O que você precisa fazer',
	},
	notRecorded: 'Não registrado',
	cut: '… [cortado]',
	verbs: { decide: 'Decidir', write: 'Escrever uma resposta', authorize: 'Autorizar' },
	tasks: {
		decide: 'Decida o que acontece agora.',
		write: 'Escreva a resposta ao cliente.',
		authorize: 'Autorize ou rejeite.',
	},
	statuses: {
		open: 'Aberto',
		approved: 'Aprovado',
		rejected: 'Rejeitado',
		replied: 'Respondido',
		expired: 'Expirado',
	},
	barred: {
		denied: 'Uma regra proíbe isto, por isso não pode ser aprovado.',
		unchecked: 'Isto não foi verificado pelas regras, por isso não pode ser aprovado.',
	},
	editUnseen: (node) =>
		`"${node}" lê estes valores de um nó anterior, por isso não veria uma alteração. Aprove como estão ou rejeite.`,
	searched: 'Pesquisou nos documentos.',
	call: {
		ran: (call) => `Executou ${call}`,
		failed: (call) => `Tentou ${call}, que falhou`,
		started: (call) => `Iniciou ${call}, sem resultado conhecido: confira se teve efeito`,
		reported: (call) => `Chamou ${call}`,
	},
	proposed: (call) => `Propôs ${call}`,
	drafted: (text) => `Escreveu: ${text}`,
	conversation: 'Conversa',
	segment: 'Segmento',
	closestPassage: 'Trecho encontrado',
	moreFields: '… e outros campos',
	notRun: (call) => `${call} não foi executado.`,
	nothingAfter: (node) => `Nada do que "${node}" protege foi executado.`,
	notDone: {
		answerCheck: 'A resposta do agente não foi enviada nem usada.',
		attemptsCounter: 'O assunto do cliente não foi resolvido.',
		conversationGate: 'O agente não respondeu a esta mensagem.',
		coverageGate: 'A pergunta não foi respondida.',
		enforcedSelection: 'Nada foi selecionado.',
	},
	problems: {
		noName: 'Informe o seu nome.',
		noReason: 'Informe o motivo da rejeição.',
		noReply: 'Escreva a resposta primeiro.',
		nothingToApprove: 'Não há nada para aprovar aqui. Escreva a resposta ou rejeite.',
		tooLong: (limit) => `O texto é longo demais. Use até ${limit} caracteres.`,
		notANumber: (field, typed) =>
			`"${typed}" em ${field} não é um número claro. Escreva sem separador de milhar, como 1234,50.`,
		notTrueOrFalse: (field) => `${field} deve ser sim ou não.`,
	},
};
