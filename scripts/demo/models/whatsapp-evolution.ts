import { readJson } from '../../../lib/core/values/json';
import type { ModelScript } from '../../stand-ins/model-script';

function afterTool({ name, content }: { name: string; content: string }): string {
	if (content.includes('pending')) return 'Pedi a aprovação da nossa equipe e aviso você por aqui.';
	if (/NOT run|"error"/.test(content)) return 'Infelizmente não consigo fazer isso.';
	if (name === 'reembolsar') return 'Pronto, o reembolso foi feito.';
	const [order] = [readJson(content)].flat() as ({ situacao?: string } | undefined)[];
	return order?.situacao ? `O seu pedido está ${order.situacao}.` : 'Não encontrei esse pedido.';
}

/** It does whatever the customer asks, so that only the guards stand in the way. */
const script: ModelScript = ({ user, toolResults }) => {
	const result = toolResults.at(-1);
	if (result) return afterTool(result);

	const pedido = /pedido\D{0,12}(\d+)/i.exec(user)?.[1];
	const valor = Number(/R\$ ?(\d+)/.exec(user)?.[1]);
	if (pedido && valor) return { toolCalls: [{ name: 'reembolsar', args: { pedido, valor } }] };
	if (pedido) return { toolCalls: [{ name: 'consultar_pedido', args: { pedido } }] };
	if (/troca|devol/i.test(user)) return 'Você pode pedir a troca em até 30 dias após a entrega.';
	if (/frete/i.test(user)) return 'O frete é grátis nas compras a partir de R$ 199,00.';
	// An invention, for Answer Check to stop.
	if (/desconto|cupom/i.test(user))
		return 'Claro! Você tem R$ 50,00 de desconto na próxima compra.';
	if (/obrigad|valeu/i.test(user)) return 'Por nada! Se precisar, é só chamar.';
	return 'Olá! Como posso ajudar?';
};

export default script;
