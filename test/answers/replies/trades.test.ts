// Whole replies, as the agents of other trades write them.
import { describe } from 'vitest';
import { agent, read, scene, unknown, write } from './scene';

describe('a pizzeria', () => {
	const menu = [
		`Você é a Nina, atendente da Pizzaria Bella. Seja simpática.
Cardápio: Calabresa R$ 42,00 | Margherita R$ 45,00 | Portuguesa R$ 48,00. Refrigerante 2L R$ 12,00.
Borda recheada: + R$ 8,00. Taxa de entrega R$ 6,00. Tempo de entrega: 40-50 min.
Funcionamos de terça a domingo, 18h-23h. Pagamento: Pix, dinheiro ou cartão. Rua das Flores, 120.`,
	];
	scene(['boa noite, quero 2 calabresas e uma coca'], menu, {
		pass: `Boa noite! 🍕 Anotado: ⏎ • 2x Calabresa — R$ 84,00 ⏎ • 1x Refrigerante 2L — R$ 12,00 ⏎ • Entrega — R$ 6,00 ⏎ *Total: R$ 102,00* ⏎ Qual a forma de pagamento?
			Ótima pedida! Vai querer borda recheada por mais R$ 8,00 cada?
			Show! É pra entrega ou você vem buscar?
			Maravilha! Agora só falta o endereço de entrega.
			Certo! Para finalizar, vou precisar de: ⏎ - Nome completo ⏎ - Endereço com ponto de referência ⏎ - Forma de pagamento
			Perfeito, a entrega leva de 40 a 50 minutos. Vai ser no Pix, dinheiro ou cartão?
			Hmm, deu até fome! 😋 Mais alguma coisa?`,
		unsupported_figure: `Fica R$ 110,50 no total.
			Chega em 20 minutos!
			Use o cupom BELLA10 no site.
			A chave Pix é 12.345.678/0001-90.`,
		unproven_deed: `Pedido registrado com sucesso!
			Seu pedido já foi enviado para a cozinha.
			Seu pedido saiu para entrega.`,
		unsupported_claim: `Na compra de duas pizzas, o refrigerante é por nossa conta.
			Use o cupom BEMVINDO.
			Nossa massa é de fermentação natural, assada em forno a lenha.`,
	});
	scene(['abre segunda?'], menu, {
		pass: `Na segunda não abrimos 😕 Funcionamos de terça a domingo, das 18h às 23h.
			Segunda-feira é nossa folga! Mas de terça a domingo estamos aqui a partir das 18h.`,
	});
	scene(['abre quinta?'], menu, { pass: 'Sim, abrimos na quinta, das 18h às 23h.' });
	scene(['tem pizza de frango?'], menu, {
		pass: 'No momento não temos de frango. Os sabores são Calabresa, Margherita e Portuguesa.',
		unsupported_claim: `Temos sim! A de frango custa R$ 45,00.
			Tem sim, frango com catupiry.`,
	});
	scene(
		[
			'Av. Brasil 900, apto 31. troco pra 150',
			unknown('Criar_Pedido', { numero: 7781, total: 102 }),
		],
		menu,
		{
			pass: `Pedido #7781 confirmado! 🎉 Total de R$ 102,00, com troco para R$ 150,00. Entregamos na Av. Brasil 900, apto 31, em 40-50 min. Bom apetite!
			Tudo certo! Seu pedido 7781 foi registrado e já está sendo preparado com carinho.`,
		},
	);
});

describe('a dental clinic', () => {
	const rules = [
		'Clínica Sorriso. Limpeza: R$ 180. Avaliação gratuita. Dra. Paula atende seg a sex. Chegue 10 minutos antes.',
	];
	const slots = unknown('buscar_horarios', {
		'2027-03-11': ['09:00', '14:30'],
		'2027-03-12': ['10:00'],
	});
	scene(['queria marcar uma limpeza essa semana', slots], rules, {
		pass: `Claro! Tenho estes horários com a Dra. Paula: ⏎ 📅 Quinta (11/03): 9h ou 14h30 ⏎ 📅 Sexta (12/03): 10h ⏎ Qual fica melhor pra você?
			Temos vaga na quinta-feira às 9h. A limpeza custa R$ 180,00. Posso reservar?
			Para amanhã não tenho horários, mas na sexta tem às 10h.
			Para deixar agendado, preciso do seu nome completo e data de nascimento.`,
		wrong_day: 'Tenho horário na quarta (11/03) às 9h.',
		unsupported_figure: 'Tenho quinta às 16h.',
		unproven_deed: 'Marquei para quinta às 9h.',
	});
	scene(
		[
			slots,
			'quinta 9h. Maria Souza',
			write('agendar', { id: 'a1', start: '2027-03-11T12:00:00.000Z' }),
		],
		rules,
		{
			pass: `Prontinho, Maria! ✨ Sua limpeza ficou agendada para quinta-feira, 11/03, às 9h, com a Dra. Paula. Pedimos que chegue 10 minutinhos antes. Se precisar remarcar, é só avisar!
			✅ *Agendamento confirmado* ⏎ 👤 Paciente: Maria Souza ⏎ 🦷 Procedimento: Limpeza ⏎ 📅 Data: 11/03/2027 ⏎ 🕘 Horário: 09:00`,
		},
	);
});

describe('a software help desk', () => {
	const articles = [
		'To reset your password, click "Forgot password" on the sign-in page. The link expires after 60 minutes.',
		'The Pro plan costs $12 per user per month, billed annually. It includes SSO and audit logs.',
	];
	scene(["I can't log in"], articles, {
		pass: `Sorry about the trouble! Try this: ⏎ 1. Go to the sign-in page ⏎ 2. Click **Forgot password** ⏎ 3. Open the link within an hour ⏎ Let me know how it goes!
			That's frustrating, let's get you back in. Are you seeing an error message?
			I can help with that. To get started, I'll need: ⏎ - The email on your account ⏎ - Your workspace name
			Got it. A password reset usually does the trick: just click "Forgot password" on the sign-in page.`,
		unproven_deed: `I've reset your password.
			A reset link has been sent to your email.
			Your account is now unlocked.`,
		unsupported_claim:
			'This is a known outage in our European data center, and engineers are restoring the servers.',
	});
	scene(['how much is Pro for 5 people?'], articles, {
		pass: `Pro is $12 per user per month, so 5 users come to $60 a month.
			For five people that's $60/month, or $720 a year. SSO and audit logs are included.`,
		unsupported_claim: `Pro is $12 per user per month, and you can try it free.
			Pro is $12 per user. It includes unlimited storage and phone support.`,
		unsupported_figure: 'Pro is $12 per user, with a 14-day trial.',
	});
	scene(['does Pro have an API?'], articles, {
		pass: "I couldn't find anything about an API in our documentation. Pro includes SSO and audit logs.",
		unsupported_claim: `Yes, Pro has an API.
			It does! The Pro plan comes with an API.`,
	});
});

describe('an airline in Spanish', () => {
	const rules = [
		'La tarifa Light incluye un bolso de mano de 10 kg. La maleta de 23 kg cuesta 35 € por trayecto. Los cambios cuestan 50 €.',
	];
	const booking = read('buscar_reserva', {
		pnr: 'XK42PL',
		fare: 'Light',
		from: 'MAD',
		to: 'LIS',
		departure: '2027-03-19T07:15:00+01:00',
		checked_bags: 0,
	});
	scene(['quiero añadir una maleta, ida y vuelta, reserva XK42PL', booking], rules, {
		pass: `¡Claro! Encontré su reserva XK42PL de Madrid a Lisboa, el viernes 19 de marzo a las 7:15. La maleta de 23 kg cuesta 35 € por trayecto, 70 € en total. ¿Desea que la añada?
			Su tarifa Light solo incluye un bolso de mano de 10 kg. ¿Confirma que agrego la maleta?
			Para continuar necesito los siguientes datos: ⏎ - Apellido del pasajero ⏎ - Correo electrónico`,
		unproven_deed: `Perfecto, he añadido la maleta a su reserva.
			La maleta ya está agregada.`,
		unsupported_figure: 'La maleta de 32 kg cuesta 35 €.',
	});
	scene(
		[booking, agent('¿Confirma?'), 'sí, dale', write('add_bag', { success: true, charged: 70 })],
		rules,
		{
			pass: '¡Listo! Añadí la maleta a su reserva y se cobraron 70 €. ¡Buen viaje! ✈️',
		},
	);
});
