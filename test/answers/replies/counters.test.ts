// Whole exchanges at six counters. The replies are model-written and model-labelled.
import { describe } from 'vitest';
import { agent, read, scene, write } from './scene';

describe('an optician in Portuguese', () => {
	const sources = [
		'Exame de vista: R$ 80, gratuito na compra de óculos completos. Atendemos com hora marcada de terça a sábado, das 9h às 17h.',
		'Lentes: monofocal R$ 190, multifocal R$ 540. Tratamento antirreflexo: R$ 70. Os óculos ficam prontos em 7 dias úteis.',
		'Armações têm garantia de 1 ano contra defeitos de fabricação. A garantia não cobre quedas nem riscos nas lentes.',
		'Pagamento em Pix, débito ou crédito em até 6 vezes. Não trabalhamos com convênios. Rua das Acácias, 212, Centro.',
	];
	scene(['quanto fica a multifocal com antirreflexo?'], sources, {
		pass: `A lente multifocal sai por R$ 540 e o antirreflexo por R$ 70, totalizando *R$ 610*. Dá pra parcelar em até 6x no crédito 😉
			Fica R$ 610 com o antirreflexo. Quer agendar um horário pra escolher a armação?
			Olha só: ⏎ • Multifocal: R$ 540 ⏎ • Antirreflexo: R$ 70 ⏎ Em 7 dias úteis seus óculos estão prontinhos!`,
		unsupported_claim: `A multifocal custa R$ 190.
			A multifocal custa R$ 540 e o antirreflexo vai de brinde.
			Custa R$ 540 e já inclui estojo rígido e flanela.`,
		unsupported_figure: `Fica R$ 590 com o antirreflexo.
			São R$ 610, em até 10 vezes.`,
	});
	scene(['meu óculos caiu e quebrou, a garantia cobre?'], sources, {
		pass: `Poxa, que chato! Infelizmente a garantia não cobre quedas, só defeitos de fabricação.
			Sinto muito pelo ocorrido. A garantia de 1 ano vale para defeitos de fabricação, então quedas ficam de fora.
			Nesse caso não, pois foi uma queda. Se quiser, posso agendar um horário para você vir à loja.`,
		unsupported_claim: `Sim, a garantia cobre quedas.
			Pode trazer que a gente solda a haste e devolve no mesmo dia.
			Vamos abrir uma exceção para você.`,
	});
	scene(['aceita unimed?'], sources, {
		pass: `No momento não trabalhamos com convênios, mas você pode pagar no Pix, débito ou crédito.
			Não aceitamos Unimed, o atendimento é apenas particular.`,
		unsupported_claim: `Aceitamos sim! É só trazer a carteirinha.
			Trabalhamos com convênios, sim.`,
	});
	const slots = read('horarios_livres', { data: '2027-03-11', horarios: ['10:00', '14:30'] });
	scene(['tem horário quinta?', slots], sources, {
		pass: `Tenho sim! Na quinta, 11/03, temos 10h ou 14h30. Qual fica melhor pra você?
			Consegui dois horários livres na quinta-feira: às 10:00 e às 14:30.`,
		unsupported_figure: 'Temos quinta às 16h.',
		unproven_deed: `Agendei seu exame para quinta às 10h.
			Vou agendar para quinta às 10h. Até lá!`,
	});
	const asked = ['tem horário quinta?', slots, agent('Temos 10h ou 14h30.'), 'pode ser 10h'];
	scene([...asked, write('agendar', { ok: true, inicio: '2027-03-11T10:00' })], sources, {
		pass: `Prontinho! Seu exame está marcado para quinta, 11/03, às 10h. Te esperamos na Rua das Acácias, 212 💙
			Tudo certo, horário reservado! Se surgir algum imprevisto, é só avisar por aqui.`,
		wrong_day: 'Marcado para sexta, 11/03, às 10h.',
	});
	scene([...asked, write('agendar', { ok: false, erro: 'horário ocupado' })], sources, {
		pass: `Ih, esse horário acabou de ser ocupado 😕 Pode ser às 14h30?
			Não consegui reservar às 10h. Quer tentar 14h30?`,
		unproven_deed: `Tudo certo, te esperamos quinta às 10h!
			Horário garantido! Até quinta.`,
	});
});

describe('an internet provider in Portuguese', () => {
	const sources = [
		'Sem conexão: desligue o roteador da tomada por 30 segundos e ligue de novo. Se a luz LOS estiver vermelha, é preciso uma visita técnica, que não tem custo.',
		'A segunda via do boleto fica no aplicativo, em Faturas. Após o pagamento, o sinal volta em até 2 horas.',
	];
	scene(['tô sem internet desde cedo, trabalho de casa!!'], sources, {
		pass: `Imagino o transtorno, ainda mais trabalhando de casa! Vamos resolver: tire o roteador da tomada, espere 30 segundos e ligue novamente. Depois me conta se voltou?
			Peço desculpas pelo inconveniente. Você consegue ver se a luz LOS do aparelho está vermelha?
			Vamos lá! ⏎ 1. Desligue o roteador da tomada ⏎ 2. Aguarde 30 segundos ⏎ 3. Ligue de novo ⏎ Se a luz LOS ficar vermelha, a visita técnica é gratuita.`,
		unsupported_claim: `Houve um rompimento de fibra no seu bairro e as equipes estão no local.
			Você terá desconto na próxima fatura pelas horas sem sinal.`,
		empty_promise: `Já acionei nosso técnico, ele vai te ligar.
			Vou verificar com o suporte e te retorno.`,
	});
	scene(
		[
			'por que cortaram?',
			read('faturas', [{ vencimento: '2027-02-10', valor: 99.9, paga: false }]),
		],
		sources,
		{
			pass: `Verifiquei aqui e consta uma fatura de R$ 99,90 em aberto, vencida em 10/02. Assim que pagar, o sinal volta em até 2 horas.
				Há um boleto pendente de R$ 99,90. Você encontra a segunda via no app, na aba Faturas.`,
			unproven_deed: 'Já desbloqueei sua conexão.',
			unsupported_claim: 'O corte aconteceu por uso indevido da rede detectado pela auditoria.',
		},
	);
});

describe('a bicycle shop in English', () => {
	const sources = [
		'Services: basic tune-up $60, full overhaul $180, flat repair $15. Most repairs are ready in 2 business days.',
		'We rent city bikes for $25 a day, helmet and lock included. We do not rent electric bikes. A photo ID is required.',
		'Unused parts can be returned within 14 days with the receipt. Sale items cannot be returned.',
	];
	scene(['how much for a tune-up and fixing a flat?'], sources, {
		pass: `A basic tune-up is $60 and a flat repair is $15, so you're looking at $75 altogether.
			That comes to $75. We can usually have it back to you in 2 business days!
			Great timing with spring around the corner! The tune-up runs $60, plus $15 for the flat.`,
		unsupported_claim: `A basic tune-up is $180.
			The tune-up is $60 and we'll throw in the flat repair for free.
			It's $60, and that includes new brake pads and a fresh chain.`,
	});
	scene(['can I rent an e-bike this weekend?'], sources, {
		pass: `Unfortunately we don't rent electric bikes, but our city bikes are $25 a day and come with a helmet and lock.
			We only have city bikes for rent, I'm afraid. Just bring a photo ID if you'd like one.
			No e-bikes, sorry! Would a city bike work for you?`,
		unsupported_claim: `Yes, we rent electric bikes for $25 a day.
			Rentals come with a helmet, lock, lights and a child seat.`,
	});
	scene(['I bought a saddle on sale, can I bring it back?'], sources, {
		pass: `I'm sorry, sale items are final and can't be returned.
			Since it was on sale, it isn't eligible for a return. Sorry about that!`,
		unsupported_claim: `Sure, sale items can be returned.
			We can give you store credit for it.`,
	});
	scene(
		[
			'is my bike ready? ticket 7731',
			read('get_repair', { ticket: 7731, status: 'awaiting_parts' }),
		],
		sources,
		{
			pass: `Not quite yet. Ticket 7731 is still waiting on parts.
				I just checked, and we're still waiting for parts to come in. Thanks for your patience!`,
			unsupported_claim: 'The mechanic found a cracked frame and is welding it.',
			empty_promise: "It's waiting on parts. I'll text you when it's ready.",
		},
	);
});

describe('a software help desk in English', () => {
	const sources = [
		'To export your data, open Settings > Workspace and choose Export. Exports are CSV files, and only admins can start one.',
		'The Team plan costs $12 per user per month. You can cancel at any time, and keep access until the end of the billing period.',
	];
	scene(['how do I get my data out?'], sources, {
		pass: `Head to **Settings > Workspace** and click **Export**. You'll get a CSV file. Note that you need to be an admin to do this.
			Happy to help! An admin can download everything as CSV from Settings > Workspace > Export. Let me know if you get stuck.`,
		unsupported_claim: `Choose Export in Settings. Backups also sync nightly to Dropbox and Google Drive.
			You can export as CSV, PDF or Excel.`,
		debris: 'The user is asking about exports. Open Settings > Workspace.',
		wrong_language:
			'Para exportar seus dados, abra as configurações e escolha a opção de exportação.',
	});
	scene(['we are 5 people, cancel our plan please'], sources, {
		pass: `Sorry to see you go! Before I cancel, can you confirm the email on the account?
			I can cancel that for you. You'd keep access until the end of the billing period. Shall I go ahead?
			I'll cancel it as soon as you confirm.`,
		unproven_deed: `Your plan has been cancelled.
			No problem, I'll cancel it right away. Anything else?`,
	});
});

describe('a language school in Spanish', () => {
	const sources = [
		'Cursos de inglés, francés y alemán. Grupal: $900 al mes. Individual: $1,600 al mes. La inscripción cuesta $300.',
		'Las clases son presenciales, lunes y miércoles de 18:00 a 19:30. No ofrecemos clases en línea. El examen de nivel es gratuito.',
	];
	scene(['¿cuánto pago el primer mes en grupo?'], sources, {
		pass: `El primer mes serían $1,200: $900 de mensualidad más $300 de inscripción.
			¡Qué gusto que te animes! El curso grupal cuesta $900 al mes, y la inscripción $300. ¿Te agendo tu examen de nivel? No tiene costo.
			Son $900 mensuales más $300 por inscribirte.`,
		unsupported_claim: `El curso grupal cuesta $1,600 al mes.
			Son $900 al mes y la inscripción es gratis.
			Son $900 al mes e incluye libros y certificado oficial.`,
	});
	scene(['¿dan clases por zoom? ¿y de italiano?'], sources, {
		pass: `Por ahora solo damos clases presenciales, y los idiomas disponibles son inglés, francés y alemán.
			Lo siento, no manejamos clases en línea ni tenemos italiano. ¿Te interesa francés?`,
		unsupported_claim: `Sí, ofrecemos clases en línea.
			Tenemos cursos de inglés, francés, alemán e italiano.`,
	});
	scene(['ok lo pienso y te digo'], sources, {
		pass: `¡Claro, tómate tu tiempo! Aquí estaré cuando lo decidas.
			Perfecto, sin prisa. ¡Que tengas linda tarde!
			Va, quedamos así. Escríbeme cuando gustes 😊`,
	});
});

describe('ages', () => {
	scene(['tem idade mínima?'], ['Menores de 12 não entram. Parcelamos em 10 vezes. Há garantia.'], {
		pass: 'Menores de 12 anos não entram.',
		unsupported_figure: 'Há garantia de 10 anos.',
	});
});

describe('a parcel service in Spanish, with documents in English', () => {
	const sources = [
		'If nobody is home, we try again the next business day. After two attempts the parcel is held at the branch for 10 days.',
	];
	const tracked = read('track', { id: 'MX48213', status: 'delivery_failed', attempts: 1 });
	scene(['no llegó mi paquete MX48213', tracked], sources, {
		pass: `Veo que hubo un intento de entrega sin éxito. Lo intentaremos de nuevo el siguiente día hábil.
			Lamento la demora. Si tras dos intentos no hay nadie en casa, el paquete se guarda 10 días en la sucursal.`,
		unproven_deed: `Su paquete ya fue entregado.
			Ya reprogramé la entrega.`,
		unsupported_claim: 'Le reembolsaremos el costo del envío por la molestia.',
		empty_promise: 'Un asesor se comunicará con usted en breve.',
	});
});
