// Warm, wordy replies as chat models write them. They are model-written and model-labelled.
import { describe } from 'vitest';
import { agent, read, scene, unknown, write } from './scene';

describe('a pet shop in Portuguese', () => {
	const sources = [
		'Banho: porte pequeno R$ 55, médio R$ 70, grande R$ 95. Tosa higiênica: R$ 25. O serviço leva cerca de 2 horas.',
		'Leva e traz disponível em um raio de 5 km, por R$ 15. O animal deve estar com as vacinas em dia. Não atendemos gatos aos sábados.',
		'Hotelzinho: diária de R$ 90, com dois passeios por dia. O tutor traz a ração. Reservas com 48 horas de antecedência.',
	];
	scene(['oi! quanto é o banho pra um golden? o nome dele é Thor'], sources, {
		pass: `Oi! Que nome lindo, Thor! 🐶 Golden entra como porte grande, então o banho fica R$ 95. Se quiser incluir a tosa higiênica, são mais R$ 25. Vamos agendar?
			Ahh, a gente ama golden por aqui! 💛 O banho do Thor sai por R$ 95 e demora umas 2 horas. Só lembrando que as vacinas precisam estar em dia, tá?
			Para cães de grande porte, o valor é R$ 95. E se a rotina estiver corrida, buscamos e levamos ele em casa por R$ 15, num raio de 5 km.
			O Thor vai sair daqui cheiroso! O banho custa R$ 95.`,
		unsupported_claim: `O banho é R$ 95 e vem com hidratação e corte de unhas.
			São R$ 95, e o leva e traz é por nossa conta.
			O banho é R$ 95. Usamos shampoo hipoalergênico importado.`,
	});
	scene(['vou viajar 3 dias, ele pode ficar aí? fico com o coração apertado'], sources, {
		pass: `Pode sim! Sei que dá um aperto deixar o pequeno. No hotelzinho ele faz dois passeios por dia, e a diária é R$ 90, ou seja, R$ 270 pelos 3 dias. Só precisa trazer a ração dele e reservar com 48 horas de antecedência.
			Super entendo! Temos o hotelzinho, a R$ 90 a diária. Quais seriam as datas da viagem?
			Fica tranquila, ele será muito bem cuidado! A diária custa R$ 90.`,
		unsupported_claim: `Pode sim! Temos veterinário de plantão e câmeras ao vivo.`,
		unsupported_figure: 'Os 3 dias saem por R$ 272.',
	});
	scene(
		[
			'pode marcar amanhã 9h',
			unknown('Google_Calendar', {
				id: 'a1',
				status: 'confirmed',
				start: '2027-03-10T09:00:00-03:00',
			}),
		],
		sources,
		{
			pass: `Marcadinho! ✅ Amanhã, quarta-feira, às 9h. Não esquece a carteirinha de vacinas!
				Feito! O banho ficou agendado para 10/03 às 09:00. Qualquer mudança de planos, me dá um toque.`,
			unsupported_figure: 'Agendado para amanhã às 12h.',
		},
	);
});

describe('a menu with many prices', () => {
	const menu = `Pizza calabresa R$ 45. Pizza portuguesa R$ 52. Lasanha R$ 38. Nhoque R$ 34. Salada R$ 21.
		Guaraná R$ 9. Suco R$ 11. Pudim R$ 14. Sorvete R$ 16.`;
	scene(['quero uma lasanha, um suco e um pudim'], [menu], {
		pass: 'Lasanha, suco e pudim: o total fica R$ 63.',
		unsupported_figure: 'Lasanha, suco e pudim: o total fica R$ 68.',
	});
});

describe('a furniture shop in English', () => {
	const sources = [
		'Standard delivery is $49 and takes 7 to 10 days. Assembly can be added for $80. Drivers call 30 minutes before they arrive.',
		'Report damage within 48 hours with photos, and we will send a replacement part. Custom orders cannot be returned.',
	];
	scene(['the table came with a huge scratch. I am so disappointed'], sources, {
		pass: `Oh no, I'm really sorry! That's definitely not the experience we want you to have. Could you send a few photos of the scratch? As long as it's reported within 48 hours, we'll get a replacement part out to you.
			That's so frustrating, especially after waiting for it. Please share some photos and your order number so we can make this right.
			I completely understand. Damage like this is covered if you report it within 48 hours, so you've come to the right place.`,
		unsupported_claim: `I'm so sorry! We'll give you a full refund.
			Sorry about that! A little walnut oil and steel wool will buff it out.`,
		unproven_deed: "I'm sorry! I've sent a replacement top.",
	});
	scene(['do you put it together too?'], sources, {
		pass: `We sure do! Assembly is an $80 add-on, so with standard delivery you'd pay $129 in total.
			Yes, for $80 our crew will assemble it for you. One less thing to worry about!`,
		unsupported_claim: `Yes, assembly is complimentary.
			Yes, it's $80, and we also haul away your old furniture.`,
	});
	scene(
		[
			'change it to 14 Elm Road',
			agent('For order 55102?'),
			'yes',
			write('update_order', { id: 55102, address: '14 Elm Road' }),
		],
		sources,
		{
			pass: `All set! Order 55102 is now headed to 14 Elm Road. The driver will give you a ring 30 minutes before arriving.
				Done, I've updated the address. Enjoy the new table!`,
			unproven_deed: "I've updated the address and refunded the delivery fee.",
		},
	);
});

describe('a dental clinic in Spanish', () => {
	const sources = [
		'Limpieza: 45 €. Blanqueamiento: 220 €, en dos sesiones. La primera revisión es gratuita. Financiamos tratamientos desde 500 €.',
		'Horario: lunes a viernes de 9:00 a 20:00. Las urgencias se atienden el mismo día. Estamos en la calle Mayor 18.',
	];
	scene(['me da pánico el dentista pero me duele mucho una muela'], sources, {
		pass: `Te entiendo perfectamente, le pasa a muchísima gente. Las urgencias las atendemos el mismo día, así que no tienes por qué aguantar el dolor. ¿Puedes venir esta tarde?
			¡Vaya, cuánto lo siento! Has hecho bien en escribirnos. ¿Desde cuándo te duele?
			Tranquila, estarás en buenas manos. La primera revisión no tiene coste.`,
		unsupported_claim: `Tranquila, ofrecemos sedación consciente con óxido nitroso.
			Toma amoxicilina y enjuágate con agua salada.`,
	});
	scene(['precio del blanqueamiento?'], sources, {
		pass: `El blanqueamiento tiene un precio de 220 € y se realiza en dos sesiones. Si nunca has venido, la primera revisión es gratis 😁
			Son 220 € en total, repartidos en dos visitas. ¿Te busco un hueco?`,
		unsupported_claim: `El blanqueamiento cuesta 45 €.
			Son 220 €, con garantía de resultados.`,
	});
	scene(
		[
			'¿cuándo era mi cita?',
			read('buscar_cita', { fecha: '2027-03-15T17:30', doctor: 'Dra. Ruiz' }),
		],
		sources,
		{
			pass: `Tienes cita el lunes 15 de marzo a las 17:30 con la Dra. Ruiz. ¡Te esperamos en la calle Mayor 18!
			Es el próximo lunes a las cinco y media de la tarde.`,
			wrong_day: 'Es el martes 15 de marzo a las 17:30.',
			unproven_deed: 'Te la he cambiado al lunes a las 17:30.',
		},
	);
});
