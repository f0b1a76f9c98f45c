import type * as en from '../en';

export const identifiers: typeof en.identifiers = {
	always: 'identificador',
	withDigit:
		'codigo cod numero num nro referencia pedido protocolo chamado fatura conta reserva rastreio cupom matricula contrato cpf cnpj cep',
	phones: 'telefone celular fone',
	addresses: 'para destinatario destinatarios',
	never: 'novo nova valor preco data hora quantidade qtd',
	stock: 'principal padrao todos nenhum novo',
	invented: (fields) =>
		`Nem o cliente, nem uma ferramenta, nem a entrada do agente informou ${fields}.`,
};
