import type * as en from '../en';

export const actions: typeof en.actions = {
	noArguments: (field) => `O item não tem argumentos para verificar: "${field}" não é um objeto.`,
	duplicate: (action) => `A ação ${action} já foi liberada com esta chave de idempotência.`,
	duplicateForCustomer: 'Já recebi este pedido, por isso não o repeti.',
	cutOff:
		'Uma execução anterior deste pedido não terminou. Confira se ele foi feito e só aprove se não foi.',
	keyReused:
		'Uma execução anterior já tentou esta ação com a mesma chave de idempotência e outros argumentos, então ela pode acontecer duas vezes.',
	keyMissing: 'A chave de idempotência está vazia, então não daria para reconhecer uma repetição.',
	observed: (reason) => `Liberado pelo modo de observação. Teria ido para uma pessoa: ${reason}`,
	policyNotStored:
		'A política que parou esta ação não está armazenada, então não dá para verificar as regras de negação.',
	otherRecord: (fact) =>
		`Esta edição aponta para um registro diferente do que foi conferido (${fact}). Rejeite e comece um novo pedido.`,
	amountNames: ['valor', 'quantia', 'preco', 'preço'],
	blanked: (field) => `${field} não pode ficar em branco.`,
	zeroAmount: (field) =>
		`${field} precisa ser maior que zero. Para não pagar nada, rejeite o pedido.`,
	tooManyDecimals: (field, places) => `${field} pode ter no máximo ${places} casas decimais.`,
	raised: (field, before, after) => `Isto aumenta ${field} de ${before} para ${after}.`,
	confirmEdit: (warnings) => `${warnings} Confirme para aprovar com esta edição.`,
	keyComputed: (field) =>
		`A chave que impede esta ação de rodar duas vezes é calculada a partir de ${field}, então não dá para editar aqui. Rejeite e envie de novo o pedido corrigido.`,
	editIsDuplicate: 'Com esta edição, é uma ação que já foi executada.',
};
