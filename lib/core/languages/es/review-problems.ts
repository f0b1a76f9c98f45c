import { MAX_DESCRIPTION_LENGTH, MAX_LINK_LENGTH, MAX_NAME_LENGTH } from '../../limits';
import type * as en from '../en';

export const reviewProblems: typeof en.reviewProblems = {
	name: `Indique un nombre, de hasta ${MAX_NAME_LENGTH} caracteres.`,
	description: `Diga qué salió mal, en hasta ${MAX_DESCRIPTION_LENGTH} caracteres.`,
	link: `Indique la regla o la señal, en hasta ${MAX_LINK_LENGTH} caracteres.`,
	unknownVerdict: 'El registro no tiene un veredicto con este ID. Puede haberse borrado.',
	stoppedVerdict: 'Este veredicto detuvo al agente. Reporte el que dejó pasar el error.',
	unknownError: 'No se ha reportado ningún error para este veredicto.',
};
