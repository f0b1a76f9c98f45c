import { expect, test } from 'vitest';
import { inventedIds } from '../../lib/checks/identifiers/invented';
import type { Entry } from '../../lib/core/types/turn';

const customer = (text: string): Entry => ({ role: 'customer', text });
const tool = (args: object, result: unknown): Entry => ({
	role: 'tool',
	name: 'look',
	effect: 'read',
	args,
	result: typeof result === 'string' ? result : JSON.stringify(result),
});
const invented = (args: object, ...history: Entry[]) =>
	inventedIds({ ...args }, { sources: ['You help the customers of a shop.'], history }).map(
		({ field }) => field,
	);

test.each([
	[{ order_id: 48213 }, 'cancela o pedido #48213.'],
	[{ pedido: '48213' }, 'meu pedido48213'],
	[{ orderNumber: 'ORD-48213' }, 'it is 48213'],
	[{ orderId: '0048213' }, 'it is 48213'],
	[{ id: 'ZFA04Y' }, 'booking:\nzfa 04y'],
	[{ cpf: '52998224725' }, 'CPF 529.982.247-25'],
	[{ telefone: '+5531988880000' }, 'liga no 8888-0000'],
	[{ chat_id: '5531988880000@s.whatsapp.net' }, 'o meu é (31) 98888-0000'],
	[{ email: 'ana.silva@example.com' }, 'ana silva arroba example ponto com'],
	[{ item_ids: '11, 12' }, 'items 11 and 12'],
])('%j is given by %j, and invented without it', (args, words) => {
	expect(invented(args, customer(words))).toEqual([]);
	expect(invented(args, customer('Please go ahead'))).not.toEqual([]);
});

test.each([
	{ amount: 12345, order_total: 12345, number_of_guests: 1200, numero_de_pessoas: 1200 },
	{
		start: '2027-03-10T16:00:00Z',
		booking: '2027-03-10',
		order_note: 'A1234',
		id_type: 'passport',
	},
	{ calendar_id: 'primary', country_code: 'BR', parent_id: 0, coupon_id: null, user_id: '' },
	{ idempotency_key: '0b0e6f0a-1c1c-4b7e-9d55-3f2a8c1d9e77', new_code: 'WELCOME10' },
	{ reference: 'Refund, for order 77123' },
])('%j holds no ID', (args) => {
	expect(invented(args, customer('Hello'))).toEqual([]);
});

test('IDs are found in lists and in JSON text, and part of a longer one is another', () => {
	const args = { payments: [{ payment_id: 'credit_card_7334' }], body: '{"order_id":4821}' };
	expect(invented(args, customer('Order 48213, on the card ending 7334'))).toEqual([
		'payments.0.payment_id',
		'body.order_id',
	]);
});

test.each<[string, Entry, string[]]>([
	["a tool's record", tool({}, [{ response: '{"orders":[\n"A-771"]}' }]), []],
	['a lookup that found it', tool({ id: 'A-771' }, { id: 'A-771', total: 5 }), []],
	['a person', { role: 'note', text: 'Use A-771' }, []],
	['a lookup that failed', tool({ id: 'A-771' }, 'Order A-771 not found'), ['order_id']],
	["the model's own thought", tool({ input: 'Maybe A-771' }, 'Maybe A-771'), ['order_id']],
	["the agent's own reply", { role: 'agent', text: 'Is it A-771?' }, ['order_id']],
])('an ID that only %s names', (_, entry, fields) => {
	expect(invented({ order_id: 'A-771' }, entry)).toEqual(fields);
});

test('with nothing to compare with, nothing is invented', () => {
	expect(inventedIds({ order_id: 48213 }, { sources: [], history: [] })).toEqual([]);
});
