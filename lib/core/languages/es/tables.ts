import { megabytes, quoted } from '../../text/phrasing';
import type * as en from '../en';

export const tables: typeof en.tables = {
	cell: (address) => `celda ${address}`,
	row: (number) => `fila ${number}`,
	item: (number) => `elemento ${number}`,
	field: (name) => `campo "${name}"`,
	tooManyBytes: (limit) => `La tabla supera el límite de ${megabytes(limit)}.`,
	tooManyUnpacked: (limit) => `El libro descomprimido supera el límite de ${megabytes(limit)}.`,
	tooManyRows: (limit) => `La tabla supera el límite de ${limit} filas.`,
	tooManyColumns: (limit) => `La tabla supera el límite de ${limit} columnas.`,
	cellTooLong: (cell, limit) => `Un texto (${cell}) supera el límite de ${limit} caracteres.`,
	empty: () => 'La tabla está vacía.',
	notATable: () => 'El archivo no es CSV ni xlsx. Guárdelo en uno de esos formatos.',
	oldWorkbook: () =>
		'El archivo es un .xls antiguo o tiene contraseña. Guárdelo como xlsx o CSV, sin contraseña.',
	damagedWorkbook: () => 'El archivo está dañado o no es un xlsx. Guárdelo como xlsx o CSV.',
	brokenQuote: (row) => `Hay comillas en la fila ${row} que no se cierran al final de la celda.`,
	pastHeader: (cell, separator) =>
		`Hay texto después de la última columna del encabezado (${cell}). Ponga entre comillas el texto que contiene "${separator}".`,
	noTab: (tab, tabs) => `No existe la pestaña "${tab}". Las pestañas son ${quoted(tabs)}.`,
	noTabGiven: () => 'La expresión en Tab no da ningún nombre para este elemento.',
	noColumn: (names, headers) =>
		`Ninguna columna se llama ${quoted(names)}. Los encabezados encontrados son ${quoted(headers)}.`,
	sameColumn: (first, firstCell, second, secondCell) =>
		`El encabezado "${first}" (${firstCell}) aparece dos veces: "${second}" (${secondCell}) nombra la misma columna. Renombre o quite uno.`,
	formulaError: (cell, text) => `Una fórmula (${cell}) da ${text}.`,
	notYesNo: (cell, text) => `"${text}" (${cell}) no es sí ni no.`,
	noFile: (field) => `El elemento no tiene un archivo en el campo binario "${field}".`,
	nodeNotRun: (node) => `El nodo "${node}" está desactivado o no se ejecutó antes de este.`,
	notShared: (address) =>
		`La hoja no está compartida con ${address}. Compártala con esa dirección, como Lector.`,
	notSharedWithUser: () =>
		'La hoja no está compartida con la cuenta de Google de la credencial. Compártala con esa cuenta, como Lector.',
	notPublic: () =>
		'Una clave de API solo lee hojas públicas. Comparta la hoja con "Cualquier persona con el enlace" o use una cuenta de servicio.',
	noDocument: (id) => `Google no tiene ninguna hoja de cálculo con el ID "${id}".`,
	officeFile: () =>
		'El documento es un archivo de Excel guardado en Drive. Ábralo y guárdelo como hoja de cálculo de Google.',
	refused: (cause) => `Google rechazó la solicitud: ${cause}`,
	down: (cause) => `Google Sheets no responde (${cause}).`,
	lastGoodCopy: (cause, seconds) =>
		`${cause} Se usó la última copia válida, leída hace ${seconds} s.`,
};
