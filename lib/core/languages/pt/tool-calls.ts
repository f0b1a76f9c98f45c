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
	noReviewer: 'É preciso que uma pessoa aprove, e nenhum revisor está conectado.',
	reviewerFailed: 'É preciso que uma pessoa aprove, e não foi possível consultar ninguém.',
	approvalUnusable:
		'A aprovação já foi usada, expirou ou não corresponde mais aos fatos desta chamada.',
	escalated: (words) => `O agente pediu uma pessoa. Nas palavras dele: ${words}`,
	notDone: 'Esta chamada NÃO foi executada e não alterou nada. Não diga que foi feita.',
	notDoneAgain: 'Esta repetição NÃO foi executada. Vale a resposta à primeira chamada.',
	unconfirmed: 'Não foi possível confirmar a chamada nos registros.',
	pending:
		'A ação aguarda a aprovação de uma pessoa e NÃO foi feita. Diga que está pendente. Não chame de novo agora.',
	edited: (args) => `Uma pessoa alterou os argumentos. A ação foi executada com: ${args}`,
	handedOff: 'Uma pessoa recebeu o caso e vai responder. Nada mais foi feito.',
	notHandedOff: 'Não foi possível avisar ninguém. Não prometa que alguém vai responder.',
};
