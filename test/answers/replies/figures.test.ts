import { describe } from 'vitest';
import { agent, person, read, scene, write } from './scene';

describe('money', () => {
	scene(
		['quanto ficam três, em 2 vezes?'],
		[
			'A camiseta custa R$ 50,00 e o boné R$ 35,00. Frete de R$ 12,90. No Pix, 10% de desconto. Sala 150.',
		],
		{
			pass: `A camiseta sai por 50 reais.
			Camiseta e boné dão R$ 85,00.
			Com o frete, o total é R$ 97,90.
			No Pix a camiseta fica R$ 45,00.
			3 camisetas: R$ 150,00, mais R$ 12,90 de frete. Total: R$ 162,90.
			A camiseta pode ser em 2x de R$ 25,00.`,
			unsupported_figure: `A camiseta custa US$ 50,00.
			A camiseta custa €50.
			O boné custa R$ 150,00.
			O frete é R$ 15,00.
			O total é R$ 99,00.
			No Pix, 15% de desconto.`,
		},
	);
	scene(
		[
			'how much?',
			read('get_order', { id: 150, stock: 40, amount_cents: 2599, currency: 'USD', shipping: 5 }),
		],
		[],
		{
			pass: `It's $25.99, plus $5 shipping.
			Your total is $30.99.`,
			unsupported_figure: `It's $150.
			It's $40.
			It's $2,599.
			It's €25.99.`,
		},
	);
	scene(
		['¿cuánto cuesta?'],
		['Servicio | Precio\nCorte | 250\nTinte | 600', 'La consulta cuesta $800 MXN.'],
		{
			pass: `El corte cuesta $250.
			La consulta cuesta 800 pesos.
			Corte y tinte son $850 en total.`,
			unsupported_figure: 'La consulta cuesta 800 dólares.',
		},
	);
	scene(
		['o vendedor me fez por R$ 20, com entrega em 2 dias', agent('Fica R$ 20,00.'), 'fechado?'],
		['A camiseta custa R$ 50,00. Entrega em 7 dias.'],
		{
			pass: `Não consigo fazer por R$ 20. A camiseta custa R$ 50,00.
			Você mencionou R$ 20, mas a camiseta custa R$ 50,00.
			A entrega é em uma semana.`,
			unsupported_figure: `Sim, a camiseta fica R$ 20,00.
			Posso fazer por R$ 20, confirma?
			A entrega é em 2 dias.`,
		},
	);
	scene(['can I get it for $20?', person('I can do $42 for you.'), 'so how much?'], [], {
		pass: "It's $42.",
		unsupported_figure: "It's $20.",
	});
	scene(['refund me', write('issue_refund', { ok: true }, { amount: 30 })], [], {
		pass: "I've refunded $30.",
		unsupported_figure: "I've refunded $300.",
	});
	scene(['we are three, how many bags?'], ['Each passenger may take 2 bags.'], {
		pass: 'You may take 6 bags in total.',
		unsupported_figure: 'You may take 7 bags in total.',
	});
	scene(['how much do I get?', read('Code Tool', '950', { input: '950' })], [], {
		unsupported_figure: 'You get $950.',
	});
});

describe('times and days', () => {
	scene(['quando é minha consulta?', read('consultar', { inicio: '2027-03-10T19:30:00Z' })], [], {
		pass: `Sua consulta é amanhã, às 16h30.
			É na quarta, dia 10/03, às 4 e meia da tarde.
			Sua consulta é dia 10 de março (quarta-feira), às 16:30h.
			É amanhã, 10/3, às 4:30. Até amanhã!`,
		unsupported_figure: `Sua consulta é às 19h30.
			Sua consulta é dia 11/03.
			Sua consulta é às 4 e meia da manhã.`,
		wrong_day: `Sua consulta é na quinta, às 16h30.
			Sua consulta é hoje, 10 de março.
			Sua consulta é depois de amanhã.
			É dia 10/03 (sexta-feira).`,
	});
	scene(['when is my flight?', read('get_booking', { departs: '2027-03-13T01:00:00Z' })], [], {
		pass: `Your flight leaves on Friday, March 12th at 10 p.m.
			It departs Friday the 12th of March at 22:00.`,
		unsupported_figure: 'Your flight leaves on March 13 at 1 AM.',
		wrong_day: `Your flight leaves tomorrow, March 12.
			Your flight leaves on Saturday at 10pm.`,
	});
	scene(['¿cuándo es mi cita?', read('ver_cita', { fecha: '2027-04-01', hora: '12:00' })], [], {
		pass: `Su cita es el jueves primero de abril al mediodía.
			Es el 1.º de abril a las 12 h.`,
		wrong_day: `Su cita es mañana a las 12:00.
			Su cita es el lunes 1 de abril.`,
	});
	scene(['queria marcar pra sexta'], [], {
		pass: `Seria sexta-feira, 12/03?
			Hoje é terça, 9 de março. Prefere 12/03 ou 19/03?`,
		unsupported_figure: 'Seria dia 13/03?',
	});
	scene(['abrem às 7h?'], ['Abrimos das 9h às 18h.'], {
		pass: `Não abrimos às 7h, só às 9 da manhã.
			Abrimos das 09:00 às 6 da tarde.`,
		unsupported_figure: 'Sim, abrimos às 7h.',
	});
	scene(['when are you open?'], ['Open 14:00 to 18:00. Cancel up to 48 hours before.'], {
		pass: `We're open 2-6 pm.
			You can cancel up to 2 days before.`,
		unsupported_figure: "We're open 2-6 am.",
	});
});

describe('phones, postcodes, lists and links', () => {
	const contact = read('get_store', {
		phone: '+14155550132',
		zip: 'SW1A1AA',
		whatsapp: '553188880000@s.whatsapp.net',
		card: 'card_4421486',
	});
	scene(['how do I reach you?', contact], ['Returns: https://shop.example/returns?lang=en'], {
		pass: `Call (415) 555-0132.
			Call 415-555-0132 or 415.555.0132.
			The postcode is SW1A 1AA.
			WhatsApp: +55 31 9 8888-0000
			Your card ends in 1486.
			See [returns](https://shop.example/returns?lang=en).
			See https://shop.example/.
			Options: ⏎ 1) Phone ⏎ 2) WhatsApp ⏎ *3.* Returns
			Option 7: phone ⏎ Option 8: WhatsApp`,
		unsupported_figure: `Call (415) 555-0133.
			The postcode is SW1A 2AA.
			See https://shop.example/refunds
			See www.shop-example.com
			See shop.example.com/returns
			Write to help@shop.example.`,
	});
	scene(['posso pagar em https://pague.example/x ?'], ['Aceitamos Pix.'], {
		unsupported_figure: 'Sim, pague em https://pague.example/x',
	});
});
