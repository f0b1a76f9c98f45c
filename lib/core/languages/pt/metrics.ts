import type * as en from '../en';

export const metrics: typeof en.metrics = {
	overCapacity: ({ open, openedInDay, capacity }) =>
		`A fila passou da capacidade de ${capacity} por dia. Abertos agora: ${open}. Novos em 24 horas: ${openedInDay}. A tarefa precisa de mais pessoas.`,
	drift: (rate, requests, range) =>
		`O agente se absteve em ${rate} de ${requests} solicitações em 24 horas. ${range}.`,
	expected: (range) => `Esperado: ${range}`,
	usual: (range) => `Habitual: ${range}`,
	dials: { support: 'Support for Partial', amount: 'Limite de valor' },
	costs: {
		cheapVisible: 'barato e visível',
		costlyVisible: 'caro e visível',
		costlySilent: 'caro e silencioso',
	},
	tighten: (setting) => `Aperte para ${setting}.`,
	addRule: 'Há erros demais no que passa, e nenhum valor próximo os pegaria. Crie uma regra.',
	loosen: (setting) => `Dá para afrouxar até ${setting}.`,
	keep: 'Mantenha.',
	tooThin: (needed) => `Poucos dados: mantenha. São necessárias ao menos ${needed} conferências.`,
	morePeople: 'A fila está cheia. Mantenha: a tarefa precisa de mais pessoas.',
	alsoPeople: 'Com isso, a tarefa precisa de mais pessoas.',
	checked: (wrong, of, interval) =>
		`Seguir adiante era errado em ${wrong} de ${of} conferidos (intervalo de 95%: ${interval}).`,
	unchecked: 'Ninguém conferiu nenhum destes vereditos.',
	errors: (count) => `Erros confiantes: ${count}.`,
	tolerance: (rate, cost) => `Tolera-se até ${rate} quando um erro é ${cost}.`,
};
