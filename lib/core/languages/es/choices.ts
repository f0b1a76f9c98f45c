import { quoted } from '../../text/phrasing';
import type * as en from '../en';

export const choices: typeof en.choices = {
	selected: (values) => `Seleccionado de la lista: ${quoted(values)}.`,
	listed: (count) => `Opciones en la lista: ${count}.`,
	notOnList: (answer) => `La respuesta "${answer}" no está en la lista de opciones permitidas.`,
	negated: (answer) =>
		`La respuesta "${answer}" contiene una negación y no está en la lista de opciones permitidas.`,
	unknownLabel: (answer, label) =>
		`La respuesta "${answer}" pone "${label}" antes de una opción, lo que puede ser un rechazo. Si es solo una etiqueta, añádala en Answer Labels.`,
	ambiguous: (answer, values) =>
		`La respuesta "${answer}" corresponde a más de una fila: ${quoted(values)}.`,
	noAnswer: () => 'La respuesta no nombra ninguna opción.',
	tooMany: (count, max) => `La respuesta nombra ${count} opciones; el máximo es ${max}.`,
	tooFew: (count, min) => `La respuesta nombra solo ${count} de las ${min} opciones requeridas.`,
	tooLong: (length, limit) => `La respuesta tiene ${length} caracteres; el límite es ${limit}.`,
	noChoices: (segment) =>
		segment
			? `La lista no tiene ninguna opción activa para el segmento "${segment}".`
			: 'La lista no tiene ninguna opción activa para esta solicitud.',
	noList: (cause) =>
		`No se pudo leer la lista de opciones, así que no se seleccionó nada. ${cause}`,
	usedFallback: (value) => `Se usó la opción de reserva "${value}".`,
	badFallback: (value) =>
		`La opción de reserva "${value}" no es una selección válida de la lista y no se puede usar.`,
	noRequest: () => 'No hay texto para el que elegir.',
	nothingFits: () => 'El modelo concluyó que ninguna opción de la lista sirve.',
	modelFailed: (cause) => `El modelo no respondió (${cause}).`,
	longPrompt: (length, limit) =>
		`La lista o el texto tiene ${length} caracteres; el límite para un modelo es ${limit}.`,
	clash: (name, first, second) =>
		`La respuesta "${name}" correspondería a dos opciones: ${first} y ${second}.`,
	longChoice: (row, limit) =>
		`Una opción o un alias (${row}) supera el límite de ${limit} caracteres.`,
	noNamingColumn: (headers) =>
		`Ninguna columna da nombre a cada fila. Elige una en Choice Column: ${quoted(headers)}.`,
	otherColumn: (headers) =>
		`Si otra columna da nombre a las filas, elígela en Choice Column: ${quoted(headers)}.`,
	guessedColumn: (header) =>
		`"${header}" se leyó como el encabezado de las opciones. Elíjalo en Choice Column, o desactive Has Header Row si es una opción.`,
};
