import { expect, it } from 'vitest';
import { type Exchange, exchangesOf } from '../../lib/checks/progress/exchanges';
import { readProgress } from '../../lib/checks/progress/read-progress';
import type { ToolTurn } from '../../lib/core/types/turn';

type Said = [message: string, reply: string, ...calls: ToolTurn[]];

function read(...chat: Said[]): string[] {
	const all = chat.map(([message, reply, ...calls]): Exchange => ({ message, reply, calls }));
	return all.map((exchange, at) => {
		const progress = readProgress(exchange, all.slice(0, at));
		return progress.result === 'failure' ? String(progress.setback) : progress.result;
	});
}

function call(effect: ToolTurn['effect'], order: string, result = '{"id":1}'): ToolTurn {
	return { role: 'tool', name: 'orders', effect, args: { order }, result };
}

it.each<[string, Said[]]>([
	[
		'questions that differ in a word',
		[
			['how much is the blue shirt?', 'The blue shirt costs $20.'],
			['how much is the red shirt?', 'The red shirt costs $20.'],
			['and order 1234?', 'Order 1234 has been shipped to your address.'],
			['and order 1235?', 'Order 1235 has been shipped to your address.'],
		],
	],
	[
		'an order taken item by item',
		[
			['uma pizza de calabresa', 'Anotado! Mais alguma coisa?'],
			['uma coca de dois litros', 'Anotado! Mais alguma coisa?'],
			['e um pudim', 'Anotado! Mais alguma coisa?'],
		],
	],
	[
		'a problem that is reported and a form that is filled in',
		[
			['mi teléfono no funciona', '¿Cuál es el modelo?'],
			['el X2', '¿Cuál es su correo?'],
			['sí, es ese mismo', '¿Le envío la etiqueta?'],
			['sí, es ese mismo', 'La etiqueta va en camino.'],
		],
	],
	[
		'the same words over new deeds',
		[
			['cancel the next one please', 'It is cancelled.', call('write', 'a')],
			['cancel the next one please', 'It is cancelled.', call('write', 'b')],
		],
	],
])('finds progress in %s', (_name, chat) => {
	expect(new Set(read(...chat))).toEqual(new Set(['progress']));
});

const OPENING: Said = ['o app não abre no meu celular', 'Reinicie o aparelho e abra de novo.'];

it.each<[Said, string]>([
	[['não adiantou', 'Limpe o cache.'], 'complaint'],
	[["That didn't work", 'Clear the cache.'], 'complaint'],
	[['sigue igual', 'Borre la caché.'], 'complaint'],
	[['O APP NÃO ABRE no meu celular!!', 'Limpe o cache.'], 'same_message'],
	[['é um Android', 'Entendo. Reinicie o aparelho e abra de novo!'], 'same_reply'],
	[['e no tablet?', 'Desculpe, não tenho essa informação.'], 'no_answer'],
	[['48213', 'Um momento.', call('read', 'a', '{"error":"down"}')], 'tools_failed'],
	[['muito obrigada!', 'De nada.'], 'neutral'],
])('reads %j as %s', (said, expected) => expect(read(OPENING, said)[1]).toBe(expected));

it('does not take a bare question after a setback for progress', () => {
	const chat = read(OPENING, ['nada mudou', 'Limpe o cache.'], ['limpei', 'Qual é o modelo?']);
	expect(chat).toEqual(['progress', 'complaint', 'neutral']);
});

it('starts afresh where a person wrote', () => {
	const entries = (['customer', 'agent', 'person', 'customer', 'held', 'agent'] as const).map(
		(role, at) => ({ role, text: `${at}` }),
	);
	expect(exchangesOf(entries)).toMatchObject([{ message: '3', reply: '5' }]);
});
