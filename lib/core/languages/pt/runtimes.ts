import type * as en from '../en';

export const runtimes: typeof en.runtimes = {
	failed: (cause) => `O Holdpoint não conseguiu verificar esta chamada: ${cause}`,
	amountAsText: (written, amount) =>
		`O valor ${written} foi lido como ${amount}, mas a ferramenta recebe o texto e pode lê-lo de outro modo.`,
	notApproved: (reason) => `${reason} Ninguém aprovou esta chamada.`,
	nobodyToAsk: (reason, mode) =>
		`${reason} É preciso uma pessoa, e ninguém é consultado no modo de permissão ${mode}. Peça ao usuário para mudar para o modo padrão.`,
};
