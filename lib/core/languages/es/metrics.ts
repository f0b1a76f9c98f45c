import type * as en from '../en';

export const metrics: typeof en.metrics = {
	overCapacity: ({ open, openedInDay, capacity }) =>
		`La cola supera su capacidad de ${capacity} al día. Abiertos ahora: ${open}. Nuevos en 24 horas: ${openedInDay}. La tarea necesita más personas.`,
	drift: (rate, requests, range) =>
		`El agente se abstuvo en el ${rate} de ${requests} solicitudes en 24 horas. ${range}.`,
	expected: (range) => `Esperado: ${range}`,
	usual: (range) => `Habitual: ${range}`,
	dials: { support: 'Support for Partial', amount: 'Límite de importe' },
	costs: {
		cheapVisible: 'barato y visible',
		costlyVisible: 'costoso y visible',
		costlySilent: 'costoso y silencioso',
	},
	tighten: (setting) => `Ajústelo a ${setting}.`,
	addRule: 'Pasan demasiados errores, y ningún valor cercano los detendría. Añada una regla.',
	loosen: (setting) => `Podría relajarse hasta ${setting}.`,
	keep: 'Manténgalo.',
	tooThin: (needed) => `Hay pocos datos: manténgalo. Hacen falta al menos ${needed} revisiones.`,
	morePeople: 'La cola está llena. Manténgalo: la tarea necesita más personas.',
	alsoPeople: 'Con ello, la tarea necesita más personas.',
	checked: (wrong, of, interval) =>
		`Seguir adelante era un error en ${wrong} de ${of} revisados (intervalo del 95 %: ${interval}).`,
	unchecked: 'Nadie ha revisado ninguno de estos veredictos.',
	errors: (count) => `Errores confiados: ${count}.`,
	tolerance: (rate, cost) => `Se tolera hasta un ${rate} cuando un error es ${cost}.`,
};
