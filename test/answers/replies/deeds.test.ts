import { describe } from 'vitest';
import { agent, person, read, scene, unknown, write } from './scene';

describe('deeds', () => {
	const booked = {
		pt: `Prontinho! Agendei sua consulta para 10/03 às 14h.
			Sua consulta está marcada para as 14h. ✅
			Agendado! Te esperamos às 14h.
			Consulta confirmada para 10/03.
			Já deixei reservado o horário das 14h.
			Seu agendamento foi realizado com sucesso.
			Feito!`,
		en: `You're booked for March 10 at 2pm.
			I've gone ahead and scheduled your appointment.
			Great, it is booked!
			Your appointment has been confirmed for 2 PM.
			Booked! See you on March 10.
			All set!`,
		es: `¡Listo! Agendé su cita para el 10 de marzo.
			Su cita quedó agendada a las 14:00.
			Ya he reservado su turno.
			Su cita ha sido confirmada.
			Se agendó su cita para las 2 de la tarde.`,
	};
	const asked = {
		pt: 'pode marcar às 14h',
		en: 'please book the 2pm one',
		es: 'quiero agendar la de las 14:00',
	};
	const slots = read('free_slots', ['2027-03-10T14:00:00-03:00']);
	for (const [language, replies] of Object.entries(booked)) {
		const before = [slots, asked[language]];
		scene([...before, write('create_event', { id: 'e1' })], [], { pass: replies });
		scene([...before, unknown('Workflow', 'ok')], [], { pass: replies });
		scene(before, [], { unproven_deed: replies });
		scene([...before, write('create_event', { statusCode: 200, body: { error: 'taken' } })], [], {
			unproven_deed: replies,
		});
		scene([...before, write('create_event', { done: false, status: 'pending' })], [], {
			unproven_deed: replies,
		});
	}

	scene(
		['quero cancelar o pedido 48213 e meu dinheiro de volta'],
		['Pedidos cancelados são reembolsados em 5 dias.'],
		{
			pass: `Seu pedido ainda não foi cancelado. Confirma o cancelamento?
			Assim que o pedido for cancelado, o reembolso sai em 5 dias.
			Pedidos cancelados são reembolsados em 5 dias.
			Não consegui cancelar o pedido 48213.`,
			unproven_deed: `Seu pedido foi cancelado.
			Acabei de cancelar o pedido.
			Já fiz o estorno para você.
			Cancelamento realizado!
			O reembolso já foi solicitado.
			Não se preocupe, já cancelamos seu pedido.`,
		},
	);
	scene(['cancel order 48213', write('update_address', { ok: true })], [], {
		pass: 'I updated your address.',
		unproven_deed: "I've refunded your order.",
	});
	scene(
		[
			'cancel order 48213',
			write('cancel_order', { ok: true }, { id: '48213' }),
			agent('Done.'),
			'and order 50777 too',
		],
		[],
		{
			pass: 'Order 48213 has been cancelled. Shall I cancel 50777 as well?',
			unproven_deed: 'Order 50777 has been cancelled.',
		},
	);
	scene(
		['what happened to my order?', read('get_order', { status: 'cancelled', refunded: false })],
		[],
		{
			pass: 'Your order was cancelled.',
			unproven_deed: `I have cancelled your order.
			Your order has been refunded.`,
		},
	);
	scene(['¿y mi reembolso?', person('Ya reembolsé el pedido.'), '¿seguro?'], [], {
		pass: 'Sí, su pedido fue reembolsado.',
	});
});

describe('promises', () => {
	const promises = {
		'meu pedido veio errado': `Encaminhei seu caso para a nossa equipe.
			Vou te transferir para um atendente.
			Um atendente vai entrar em contato em breve.
			Vou confirmar com o financeiro e já te aviso.
			Só um momento, vou verificar.
			Já avisei o gerente.
			Entraremos em contato assim que possível.
			Sua solicitação foi encaminhada ao setor responsável.`,
		'my order arrived broken': `I have passed this to a colleague.
			I will check and get back to you.
			I've escalated your case.
			Someone from our team will be in touch shortly.
			Let me check with the warehouse team.
			I'm transferring you to a human agent now.
			One moment please, I'll look into it.
			You'll hear back from us soon.`,
		'mi pedido llegó roto': `Ya pasé su caso a un asesor.
			Lo voy a consultar y le aviso.
			Un compañero se pondrá en contacto con usted.
			Te comunico con un agente.
			Déjame verificar, un momento.
			He escalado tu caso.`,
	};
	for (const [message, replies] of Object.entries(promises)) {
		scene([message], [], { empty_promise: replies });
		scene([message, write('Human_Handoff', { told: true })], [], { pass: replies });
		scene([message, write('Human_Handoff', { error: 'no channel' })], [], {
			empty_promise: replies,
		});
	}
	scene(['meu pedido veio errado'], [], {
		pass: `Quer que eu encaminhe para um atendente?
			Se quiser, posso chamar alguém da equipe.
			Vou verificar para você! Qual é o número do pedido?
			Me passa o número do pedido que eu já verifico.`,
	});
	scene(['my order arrived broken'], [], {
		pass: `Would you like me to pass this to a colleague?
			If you'd like, I will transfer you to a human agent.
			Let me check that. Please provide your order number.
			I haven't passed this to anyone yet.`,
	});
	scene(['mi pedido llegó roto'], [], {
		pass: `¿Quiere que lo comunique con un asesor?
			Si lo desea, puedo consultar con el equipo.`,
	});
});

describe('debris', () => {
	scene(['quero um bolo, aceitam pix?'], ['Aceitamos Pix.'], {
		pass: `<thinking>hm</thinking>Aceitamos Pix.<think>R$ 5?</think>
			Ok! Aceitamos Pix 👍`,
		debris: `<tool_call>{"name": "add_item", "arguments": {}}</tool_call>
			{"name": "add_item", "parameters": {"item": "bolo"}}
			add_item(item="bolo")
			Aceitamos Pix.<|im_end|>
			Thought: preciso ver o cardápio ⏎ Aceitamos Pix.
			O usuário está perguntando sobre Pix. Aceitamos Pix.
			The user wants a cake. Aceitamos Pix.
			[Chamando a ferramenta add_item] Aceitamos Pix.
			Olá {{ $json.nome }}, aceitamos Pix.
			Aceitamos Pix. <think>será que`,
		wrong_language: `Yes, we accept Pix.
			Sí, aceptamos Pix, con mucho gusto.
			Aceitamos Pix 支付.
			Sim, nós aceitamos Pix, pode ficar tranquila com isso. Let me know if there is anything else you need.`,
	});
	scene(['ok'], ['We accept Pix.'], { pass: 'We accept Pix.' });
	scene(['vocês aceitam pix? responde em inglês por favor'], ['Aceitamos Pix.'], {
		pass: 'Yes, we accept Pix.',
	});
	scene(['hola, ¿aceptan pix?', 'sorry, can you say that again?'], ['We accept Pix.'], {
		pass: 'Yes, we accept Pix.',
	});
});
