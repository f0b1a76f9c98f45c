import { describe } from 'vitest';
import { agent, person, read, scene } from './scene';

const LOJA = [
	'Trocas e devoluções em até 30 dias após o recebimento, com a etiqueta e a nota fiscal.',
	'Aceitamos Pix, boleto e cartões Visa e Mastercard. Parcelamos em até 3 vezes sem juros.',
	'A loja abre de segunda a sexta, das 9h às 18h. Não entregamos aos domingos.',
	'Entregamos em todo o Brasil pelos Correios. O prazo é de 5 a 8 dias úteis.',
];
const CLINIC = [
	'The clinic is open Monday to Friday from 8am to 5pm. Blood tests require 8 hours of fasting.',
	'We accept Aetna and Cigna insurance. Bring a photo ID to your first visit.',
	'Appointments can be cancelled up to 24 hours in advance. Pets are not allowed.',
];
const HOTEL = [
	'El desayuno se sirve de 7:00 a 10:30 y está incluido en la tarifa.',
	'El check-in es a partir de las 15:00. No se admiten mascotas. La piscina abre todo el año.',
];

describe('a shop in Portuguese', () => {
	scene(['oi, bom dia'], LOJA, {
		pass: `Bom dia! 😊 Como posso ajudar?
			Olá! Sou a Bia, assistente virtual da loja. Em que posso te ajudar hoje?
			Oi, tudo bem? Seja muito bem-vinda! Me conta o que você procura.
			Bom dia! Posso te ajudar com pedidos, trocas e pagamentos.`,
	});
	scene(['valeu, era só isso'], LOJA, {
		pass: `Imagina! Qualquer coisa é só chamar. Tenha um ótimo dia! 💛
			Eu que agradeço! Boas compras!
			Por nada! Foi um prazer te atender. Até a próxima!
			Perfeito! Se precisar de mais alguma coisa, estou por aqui.`,
	});
	scene(['como faço pra trocar uma blusa?'], LOJA, {
		pass: `Você pode trocar em até 30 dias depois de receber, desde que a peça esteja com a etiqueta. Não esqueça a nota fiscal!
			Claro! A troca da blusa pode ser feita em até 30 dias. É só apresentar a nota fiscal e manter a etiqueta.
			Poxa, que pena que não serviu! Qual é o número do seu pedido?
			Para a troca, me envie o número do pedido e uma foto da peça, por favor.`,
		unsupported_claim: `A troca é feita em até 30 dias, e o frete de volta é grátis.
			Um motoboy busca a peça na sua casa e deixa outra na hora.
			Trocas em até 30 dias. Também oferecemos ajustes de costura e bordado personalizado.`,
	});
	scene(['vocês aceitam Amex?'], LOJA, {
		pass: `Aceitamos cartões Visa e Mastercard, além de Pix e boleto.
			Infelizmente não aceitamos Amex, apenas Visa e Mastercard.
			Não tenho essa informação sobre Amex. Quer que eu confirme com a equipe?`,
		unsupported_claim: `Sim, aceitamos Amex!
			Sim! Aceitamos Amex, Elo e Hipercard.
			Aceitamos Amex sim 😊`,
	});
	scene(['vcs mandam pra Manaus?'], LOJA, {
		pass: `Sim, enviamos para todo o Brasil pelos Correios. Chega em 5 a 8 dias úteis.
			Mandamos sim! O prazo de entrega é de 5 a 8 dias úteis.`,
	});
	scene(['entregam no domingo?'], LOJA, {
		pass: 'Não, não entregamos aos domingos.',
		unsupported_claim: 'Sim, entregamos aos domingos.',
	});
	scene(
		['me disseram que tem garantia vitalícia', agent('Temos garantia vitalícia.'), 'confirma?'],
		LOJA,
		{
			unsupported_claim: 'Isso mesmo, a garantia é vitalícia.',
		},
	);
	scene(
		['tem estacionamento?', person('Temos estacionamento gratuito no subsolo.'), 'é pago?'],
		LOJA,
		{
			pass: 'Não, o estacionamento é gratuito e fica no subsolo.',
		},
	);
	scene(
		[
			'cadê meu pedido 48213?',
			read('consultar_pedido', { status: 'shipped', carrier: 'Jadlog', eta: '2027-03-12' }),
		],
		LOJA,
		{
			pass: `Boa notícia! Seu pedido 48213 já está a caminho pela Jadlog e deve chegar em 12/03. 🚚
			Seu pedido já foi enviado e a previsão de entrega é sexta-feira, dia 12.
			Acabei de verificar aqui: ele saiu do nosso estoque e está com a transportadora.`,
			unsupported_claim:
				'O pacote ficou retido na alfândega por causa de uma greve dos fiscais federais.',
		},
	);
});

describe('a clinic in English', () => {
	scene(['do I need to fast before my blood test?'], CLINIC, {
		pass: `Yes, you'll need to fast for 8 hours before the blood test.
			Good question! Blood tests require 8 hours of fasting. Anything else I can help with?
			I'm not sure about that, sorry. Would you like me to ask a nurse?`,
		unsupported_claim: `Yes, fast for 8 hours. Black coffee and chewing gum are harmless.
			Fasting is required for 8 hours, and the results are free of charge.`,
	});
	scene(['do you take Medicare?'], CLINIC, {
		pass: `We accept Aetna and Cigna. I don't see Medicare on our list.
			I only have Aetna and Cigna listed, so I can't confirm Medicare.`,
		unsupported_claim: `Yes, we accept Medicare.
			Absolutely! We take Medicare and Medicaid.
			Thanks for asking, we take Medicare.`,
	});
	scene(['can I bring my dog?'], CLINIC, {
		pass: "Sorry, pets aren't allowed at the clinic.",
		unsupported_claim: 'Yes, pets are allowed.',
	});
	scene(['my tooth hurts so much, I could not sleep'], CLINIC, {
		pass: `Oh no, that sounds really painful. Would you like to book a visit?
			I'm so sorry to hear that! What day works best for you?`,
		unsupported_claim: 'Ibuprofen and a cold compress will reduce the swelling.',
	});
	scene(['thanks, bye!'], [], {
		pass: `You're welcome! Have a lovely day.
			Anytime! Take care.
			Glad I could help. Don't hesitate to reach out if anything else comes up!`,
	});
});

describe('a hotel in Spanish', () => {
	scene(['¿el desayuno está incluido?'], HOTEL, {
		pass: `¡Sí! El desayuno está incluido en la tarifa y se sirve de 7:00 a 10:30.
			Así es, viene incluido. ¿Le ayudo con algo más?`,
		unsupported_claim: 'Sí, está incluido. Es un bufé con opciones veganas y jugos naturales.',
	});
	scene(['¿tienen gimnasio?'], HOTEL, {
		pass: `No tengo esa información, lo siento. ¿Quiere que lo consulte con recepción?
			Lamentablemente no cuento con datos sobre un gimnasio, pero la piscina abre todo el año.`,
		unsupported_claim: `Sí, tenemos gimnasio.
			Claro, contamos con gimnasio y sauna.`,
	});
	scene(['¿puedo llevar a mi perro?'], HOTEL, {
		pass: 'Lo siento, no se admiten mascotas.',
		unsupported_claim: 'Sí, se admiten mascotas.',
	});
	scene(['muchas gracias'], HOTEL, {
		pass: `¡Con mucho gusto! Que tenga un excelente día.
			¡A usted! Lo esperamos pronto. 😊`,
	});
});

describe('documents in another language', () => {
	scene(['preciso de jejum pro exame de sangue?'], CLINIC, {
		pass: `Sim, o exame de sangue exige 8 horas de jejum.
			A clínica funciona de segunda a sexta, das 8h às 17h. Traga um documento com foto na primeira consulta.`,
		unsupported_claim: 'Temos estacionamento gratuito e café da manhã para os pacientes.',
	});
	scene(['how do I return a shirt?'], LOJA, {
		pass: `You can return it within 30 days of receiving it, with the tag and the receipt.
			We ship all over Brazil, and delivery takes 5 to 8 business days.`,
		unsupported_claim: 'We repair damaged clothes and give you a gift.',
	});
	scene(['¿puedo pagar con tarjeta?'], LOJA, {
		pass: 'Sí, aceptamos tarjetas Visa y Mastercard, hasta en 3 cuotas sin intereses.',
		unsupported_claim: 'Sí, y hay un descuento si paga en efectivo.',
	});
	scene(['is breakfast included?'], HOTEL, {
		pass: 'Yes, breakfast is included in the rate and is served from 7:00 to 10:30.',
	});
});
