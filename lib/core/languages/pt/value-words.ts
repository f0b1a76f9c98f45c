import type * as en from '../en';

export const valueWords: typeof en.valueWords = {
	yes: 'sim, verdadeiro',
	no: 'não, falso',
	on: 's, ativo, ativa, ativado, ativada, habilitado, habilitada',
	off: 'n, inativo, inativa, desativado, desativada, desabilitado, desabilitada',
	months: [
		'janeiro',
		'fevereiro',
		'marco',
		'abril',
		'maio',
		'junho',
		'julho',
		'agosto',
		'setembro',
		'outubro',
		'novembro',
		'dezembro',
	],
	durations: {
		minutes: 'minuto, minutos',
		hours: 'hora, horas',
		days: 'dia, dias',
		weeks: 'semana, semanas',
	},
	weekday: '(?:segunda|terca|quarta|quinta|sexta)(?:-feira)?|sabado|domingo',
	ofMonth: 'de',
	ofYear: 'de',
	atTime: 'as',
};
