import type * as en from '../en';

export const batch: typeof en.batch = {
	count: (cases) => (cases === 1 ? '1 caso' : `${cases} casos`),
	total: (cases, total) => `${cases}, ${total} no total.`,
	unread: (count) => `Fora do total, sem valor legível: ${count}.`,
	stillOpen: (count) => `Ainda por decidir: ${count}.`,
	sameCause: 'Mesma causa',
	together: (cases) => `Resolver ${cases} de uma vez`,
	open: 'Abrir',
	tickAll: 'Marcar todos',
	rejectedBefore: 'Já foi rejeitado',
	approve: 'Aprovar os marcados…',
	reject: 'Rejeitar os marcados',
	reply: 'Enviar aos marcados',
	confirmTitle: (cases) => `Aprovar ${cases}?`,
	confirm: (cases) => `Aprovar ${cases}`,
	back: 'Voltar à lista',
	noneTicked: 'Marque pelo menos um caso.',
	mustBeOpened: 'Um destes não pode ser aprovado pela lista. Desmarque-o e abra-o.',
	settled: (count, of) => `Resolvidos: ${count} de ${of}.`,
};
