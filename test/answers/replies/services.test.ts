// More whole replies, of agents that sell a service.
import { describe } from 'vitest';
import { read, scene, unknown, write } from './scene';

describe('an internet provider', () => {
	const plans = [
		'Planos: 300 Mega por R$ 99,90/mês e 600 Mega por R$ 129,90/mês. Instalação em até 3 dias úteis. Fidelidade de 12 meses.',
		'Se a luz LOS estiver vermelha, reinicie o roteador e aguarde 2 minutos.',
	];
	scene(['minha internet caiu de novo, que absurdo'], plans, {
		pass: `Sinto muito pelo transtorno, sei como isso atrapalha. A luz LOS do roteador está vermelha?
			Vamos resolver isso juntos! Reinicie o roteador e aguarde 2 minutos. Depois me diga se voltou.
			Você tem toda razão em ficar chateado. Pode me passar o CPF do titular?`,
		unsupported_claim:
			'Houve um rompimento de fibra no seu bairro e os técnicos já estão no local.',
		unproven_deed: `Reiniciei seu modem remotamente.
			Já liberei sua conexão.`,
		empty_promise: `Abri um chamado e o técnico vai te ligar.
			Vou acionar o suporte técnico agora mesmo.`,
	});
	scene(
		[
			'manda a segunda via',
			unknown('consultar_fatura', [
				{
					valor: '99.90',
					vencimento: '15/03/2027',
					link: 'https://pag.example/f/9x1',
					situacao: 'em aberto',
				},
			]),
		],
		plans,
		{
			pass: `Aqui está a segunda via da sua fatura de R$ 99,90, com vencimento em 15/03: https://pag.example/f/9x1
			Sua fatura está em aberto e vence na segunda-feira, dia 15. O valor é R$ 99,90.`,
			unproven_deed: 'Sua fatura já está paga.',
		},
	);
});

describe('a car rental in Spanish', () => {
	const terms = [
		'El alquiler de un auto compacto cuesta 40 USD por día. Se requiere licencia vigente y tarjeta de crédito. Edad mínima: 21 años. El depósito es de 300 USD.',
	];
	scene(['hola, necesito un auto por 4 días'], terms, {
		pass: `¡Hola! Un compacto cuesta 40 USD por día, así que por 4 días serían 160 USD. ¿Para qué fechas lo necesita?
			Con gusto. Solo necesita su licencia vigente, una tarjeta de crédito y tener al menos 21 años.
			Perfecto. Tenga en cuenta que se pide un depósito de US$ 300.`,
		unsupported_claim: `Cuesta 40 USD por día, con kilometraje ilimitado y seguro a todo riesgo.
			Le llevamos el auto al aeropuerto sin costo.`,
		unsupported_figure: 'Por 4 días serían 140 USD.',
		wrong_language: 'Olá! Um carro compacto custa 40 USD por dia, você quer reservar?',
	});
});

describe('a shop in English', () => {
	const order = read('lookup_order', {
		order: '#1042',
		fulfillment_status: 'fulfilled',
		financial_status: 'paid',
		tracking_number: '1Z999AA10123456784',
		items: [
			{ title: 'Trail Jacket', price: '89.00', quantity: 1 },
			{ title: 'Wool Socks', price: '12.50', quantity: 2 },
		],
	});
	scene(["where's my order 1042?", order], [], {
		pass: `Good news, order #1042 has been shipped! Your tracking number is 1Z999AA10123456784.
			I found it: one Trail Jacket ($89) and two pairs of Wool Socks ($25), $114 in total.
			Your order is paid and on its way. I don't have a delivery date yet.`,
		unsupported_figure: 'It should arrive in 2-3 business days.',
		unproven_deed: 'Your order was delivered.',
	});
	scene(
		[
			order,
			'send it to 5 Elm St instead',
			write('update_address', 'Error: order already fulfilled'),
		],
		[],
		{
			pass: "I'm sorry, I wasn't able to change the address because the order has already been shipped.",
			unproven_deed: `No problem, your address is updated.
			All done! It will go to 5 Elm St.`,
		},
	);
});
