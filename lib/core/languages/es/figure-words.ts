import type * as en from '../en/figure-words';

export const figureWords: typeof en.figureWords = {
	numbers: `1 un uno una, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez,
		11 once, 12 doce, 13 trece, 14 catorce, 15 quince, 16 dieciséis, 17 diecisiete, 18 dieciocho,
		19 diecinueve, 20 veinte, 21 veintiún veintiuno veintiuna, 22 veintidós, 23 veintitrés,
		24 veinticuatro, 25 veinticinco, 26 veintiséis, 27 veintisiete, 28 veintiocho, 29 veintinueve,
		30 treinta, 40 cuarenta, 50 cincuenta, 60 sesenta, 70 setenta, 80 ochenta, 90 noventa,
		100 cien ciento, 200 doscientos doscientas, 300 trescientos trescientas,
		400 cuatrocientos cuatrocientas, 500 quinientos quinientas, 600 seiscientos seiscientas,
		700 setecientos setecientas, 800 ochocientos ochocientas, 900 novecientos novecientas, 1000 mil`,
	units: {
		percent: 'por ciento',
		minute: 'minutos?',
		hour: 'horas?',
		day: 'días?',
		week: 'semanas?',
		month: 'mes|meses',
		year: 'años?',
	},
	cents: 'centavos?|c[eé]ntimos?',
	money:
		'precios?|cuestan?|cost[oe]s?|valen?|valor|importe|monto|total|tarifas?|saldo|env[ií]o|reembolso|pagado|pago|cr[eé]dito|descuento|recargo|cuota|mensualidad|anticipo|alquiler|sueldo|presupuesto|deuda',
	counts:
		'n[uú]mero|c[oó]digo|tel[eé]fono|cantidad|existencias|plazas|unidades|edad|puntos|cuotas|folio',
	share: 'porcentaje|tasa|descuento|inter[eé]s|iva',
	first: 'primero',
	atHour: 'a las?',
	oClock: 'en punto',
	halfPast: 'y media',
	morning: 'de la ma[nñ]ana|de la madrugada',
	afternoon: 'de la tarde',
	night: 'de la noche',
	noon: 'mediod[ií]a',
	midnight: 'medianoche',
	weekdays: ['domingo', 'lunes', 'martes', 'miercoles', 'jueves', 'viernes', 'sabado'],
	nearDays: ['ayer', 'hoy', '(?<!(?:la|esta|cada) )manana', 'pasado manana'],
};
