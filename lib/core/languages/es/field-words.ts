import type * as en from '../en';

export const fieldWords: typeof en.fieldWords = {
	secret: 'contrasena|secreto|numero(?:de)?tarjeta',
	password: 'contrase[ñn]a',
	is: 'es',
	amount: 'monto|importe',
	currency: 'moneda|divisa',
	unit: 'unidad',
	status: 'estado',
	query: 'pregunta|busca|consulta',
	counter: 'intento',
};
