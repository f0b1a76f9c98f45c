import type * as en from '../en';

export const fieldWords: typeof en.fieldWords = {
	secret: 'senha|segredo|numero(?:do|de)?cartao',
	password: 'senha',
	is: 'é|e',
	amount: 'valor',
	currency: 'moeda',
	unit: 'unidade',
	status: 'situacao|estado',
	query: 'pergunta|busca|consulta',
	counter: 'tentativa',
};
