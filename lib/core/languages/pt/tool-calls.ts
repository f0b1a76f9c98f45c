import type * as en from '../en';

export const toolCalls: typeof en.toolCalls = {
	repeated: (tool, limit) =>
		`${tool} já foi chamada com estes argumentos (limite: ${limit} por execução). Vale a resposta anterior.`,
	runLimit: (limit) => `O limite de ${limit} chamadas de ferramentas por execução foi atingido.`,
	conversationLimit: (limit) =>
		`O limite de ${limit} chamadas de ferramentas por conversa em 24 horas foi atingido.`,
	noConversation: 'As chamadas são limitadas por conversa, e o ID da conversa é desconhecido.',
	itemUnknown:
		'O agente tem vários itens, o veredito depende de quem é esta chamada, e esta versão do agente não informa. Use o Agent 3 ou passe um item por vez.',
	badArguments: (problem) => `Os argumentos não servem para a ferramenta: ${problem}`,
	tooLarge: 'Os argumentos são grandes ou aninhados demais para verificar.',
	nested:
		'Os argumentos contêm um segundo conjunto de argumentos, que a ferramenta poderia usar no lugar deles.',
	noReviewer: 'É preciso que uma pessoa aprove, e nenhuma está conectada.',
	reviewerFailed: 'É preciso que uma pessoa aprove, e não foi possível consultar ninguém.',
	approvalUnusable:
		'A aprovação já foi usada, expirou ou não corresponde mais aos fatos desta chamada.',
	escalated: (words) => `O agente pediu uma pessoa. Nas palavras dele: ${words}`,
	notDone: 'Esta chamada NÃO foi executada e não alterou nada. Não diga que foi feita.',
	notDoneAgain: 'Esta repetição NÃO foi executada. Vale a resposta à primeira chamada.',
	mismatch: (unknown, missing) =>
		`A política não conhece ${unknown} e cita ${missing}, que não está conectada. Se uma ferramenta foi renomeada, renomeie-a também na política.`,
	withheld: {
		rule: 'Uma regra da empresa não permite esta chamada. Não tente de outra forma.',
		denied: 'Não foi possível verificar a chamada ou confirmá-la nos registros.',
		rejected: 'Uma pessoa recusou esta chamada.',
		replied: 'Uma pessoa respondeu ao cliente no lugar dela.',
		unresolved: 'Ninguém aprovou esta chamada a tempo.',
	},
	askForId: (fields) => `Ninguém informou o valor de ${fields}. Pergunte ao cliente.`,
	settled: (words) =>
		`Uma pessoa decidiu sobre uma chamada pendente. Sua resposta vai começar com isto, então não repita: "${words}" Faça essa chamada de novo só se isto disser apenas que ela foi aprovada.`,
	pending:
		'A ação aguarda a aprovação de uma pessoa e NÃO foi feita. Diga que está pendente. Não chame de novo agora.',
	edited: (args) => `Uma pessoa alterou os argumentos. A ação foi executada com: ${args}`,
	handedOff: 'Uma pessoa recebeu o caso e vai responder. Nada mais foi feito.',
	notHandedOff: 'Não foi possível avisar ninguém. Não prometa que alguém vai responder.',
};
