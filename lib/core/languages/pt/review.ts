import type * as en from '../en';

export const review: typeof en.review = {
	samples: 'Amostra',
	samplesNote: 'Sorteada do que as guardas deixaram passar. Foi certo seguir adiante?',
	noSamples: 'Não há nada para conferir.',
	samplingOff: 'Nenhuma amostra está sendo sorteada. Defina o tamanho com o nó Review Log.',
	wasRight: 'Foi certo',
	wasWrong: 'Algo deu errado',
	checked: 'Registrado como certo.',
	checkedBefore: 'Alguém já conferiu este.',
	errors: 'Erros',
	errorsNote:
		'O que deu errado sem nenhum sinal. Cada um fica aberto até uma regra ou sinal pegá-lo.',
	tabs: { open: 'Abertos', linked: 'Vinculados', report: 'Relatar um' },
	noErrors: 'Nenhum erro aqui.',
	whatWentWrong: 'O que deu errado',
	report: 'Relatar o erro',
	reported: 'O erro foi registrado.',
	reportedBy: (name, when) => `Relatado por ${name}, ${when}`,
	ruleOrSignal: 'A regra ou o sinal que agora o pega',
	link: 'Vincular e fechar',
	linked: (rule, name) => `Vinculado a “${rule}” por ${name}.`,
	find: 'ID da conversa, da solicitação ou do veredito',
	latest: 'As últimas respostas e ações que seguiram adiante:',
	noVerdicts: 'Nenhuma resposta ou ação foi encontrada.',
	evidence: 'Trechos',
	execution: 'Execução',
};
