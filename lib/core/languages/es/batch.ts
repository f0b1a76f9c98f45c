import type * as en from '../en';

export const batch: typeof en.batch = {
	count: (cases) => (cases === 1 ? '1 caso' : `${cases} casos`),
	total: (cases, total) => `${cases}, ${total} en total.`,
	unread: (count) => `Fuera del total, sin importe legible: ${count}.`,
	stillOpen: (count) => `Quedan por decidir: ${count}.`,
	sameCause: 'La misma causa',
	together: (cases) => `Resolver ${cases} a la vez`,
	open: 'Abrir',
	tickAll: 'Marcar todos',
	rejectedBefore: 'Ya fue rechazado',
	approve: 'Aprobar los marcados…',
	reject: 'Rechazar los marcados',
	reply: 'Enviar a los marcados',
	confirmTitle: (cases) => `¿Aprobar ${cases}?`,
	confirm: (cases) => `Aprobar ${cases}`,
	back: 'Volver a la lista',
	noneTicked: 'Marca al menos un caso.',
	mustBeOpened: 'Uno de estos no se puede aprobar desde la lista. Desmárcalo y ábrelo.',
	settled: (count, of) => `Resueltos: ${count} de ${of}.`,
};
