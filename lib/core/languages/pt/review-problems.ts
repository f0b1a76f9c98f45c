import { MAX_DESCRIPTION_LENGTH, MAX_LINK_LENGTH, MAX_NAME_LENGTH } from '../../limits';
import type * as en from '../en';

export const reviewProblems: typeof en.reviewProblems = {
	name: `Informe um nome, com até ${MAX_NAME_LENGTH} caracteres.`,
	description: `Diga o que deu errado, em até ${MAX_DESCRIPTION_LENGTH} caracteres.`,
	link: `Informe a regra ou o sinal, em até ${MAX_LINK_LENGTH} caracteres.`,
	unknownVerdict: 'O registro não tem veredito com este ID. Ele pode ter sido apagado.',
	stoppedVerdict: 'Este veredito parou o agente. Relate aquele que deixou o erro passar.',
	unknownError: 'Nenhum erro foi relatado para este veredito.',
};
