import type * as en from '../en';

export const learning: typeof en.learning = {
	title: 'Respostas',
	tabs: {
		gaps: 'Lacunas',
		active: 'Salvas',
		retired: 'Desativadas',
	},
	notes: {
		gaps: 'O que os documentos não responderam nos últimos 30 dias, do mais perguntado ao menos. O que você salvar vale para todos os clientes, então tire o que for pessoal.',
		active: 'O agente usa estas respostas como usa os documentos.',
		retired: 'O agente não usa mais estas respostas.',
	},
	teach: 'Ensinar esta resposta ao agente',
	taught: 'O agente já sabe esta resposta',
	teachHint:
		'Ela será usada com qualquer cliente que perguntar isto. Tire nomes, números e o que mais for pessoal.',
	question: 'Pergunta, uma forma por linha',
	answer: 'Resposta',
	save: 'Salvar a resposta',
	edit: 'Editar',
	update: 'Salvar as alterações',
	retire: 'Desativar',
	restore: 'Voltar a usar',
	export: 'Baixar todas em CSV',
	asked: (times) => (times === 1 ? 'Perguntada 1 vez' : `Perguntada ${times} vezes`),
	alsoSend: (count) => `Enviar também a quem está esperando: ${count}`,
	sentTo: (count) => `Casos respondidos com ela: ${count}.`,
	saved: 'Resposta salva. O agente passa a usá-la.',
	retired: 'Resposta desativada. O agente não a usa mais.',
	notHere: 'Este caso não pode ensinar o agente agora. Use Respostas, na caixa de entrada.',
	noGaps: 'Nenhuma pergunta está sem resposta.',
	none: 'Nenhuma resposta aqui.',
	personal: (part) => `Tire “${part}” antes: é um dado deste cliente.`,
	problems: {
		incomplete: 'Escreva a pergunta e a resposta.',
		too_long: 'É longo demais para uma resposta salva. Encurte, ou ponha nos documentos.',
		too_many:
			'Este agente já tem o máximo de respostas salvas. Desative algumas, ou passe-as para os documentos.',
	},
};
