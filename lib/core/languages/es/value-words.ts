import type * as en from '../en';

export const valueWords: typeof en.valueWords = {
	yes: 'sí, verdadero',
	no: 'no, falso',
	on: 's, activo, activa, activado, activada',
	off: 'n, inactivo, inactiva, desactivado, desactivada, deshabilitado, deshabilitada',
	months: [
		'enero',
		'febrero',
		'marzo',
		'abril',
		'mayo',
		'junio',
		'julio',
		'agosto',
		'septiembre, setiembre',
		'octubre',
		'noviembre',
		'diciembre',
	],
	durations: {
		minutes: 'minuto, minutos',
		hours: 'hora, horas',
		days: 'dia, dias',
		weeks: 'semana, semanas',
	},
	weekday: 'lunes|martes|miercoles|jueves|viernes|sabado|domingo',
	ofMonth: 'de',
	ofYear: 'del?',
	atTime: 'a las',
};
