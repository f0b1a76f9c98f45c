import type * as en from '../en';

export const channels: typeof en.channels = {
	severalCases: (count) => `${count} casos precisam de você`,
	moreCases: (count) => `… e mais ${count}, que não aparecem aqui`,
	open: 'Abrir e decidir',
	deadline: 'Prazo',
	cancel: 'Cancelar',
	rejectedInSlack: 'Rejeitado no Slack.',
	notAnApprover: 'Você não está na lista de aprovadores, então nada foi decidido.',
	notStored:
		'O Holdpoint não conseguiu guardar isto, então não há página para decidir. Por favor, resolva manualmente.',
	notAttached: (names) => `Não anexados, por serem grandes demais ou ilegíveis: ${names}`,
};
