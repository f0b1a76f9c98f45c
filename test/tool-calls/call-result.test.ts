import { expect, test } from 'vitest';
import { callFailed } from '../../lib/core/values/call-result';
import { turnOfCall } from '../../lib/records/tool-calls/call-turns';
import { mayHaveActed, readResult, recordOf } from '../../lib/records/tool-calls/results';

const FAILURES: unknown[] = [
	{ erro: true },
	{ msg_erro: 'CPF' },
	{ errcode: 40001 },
	{ type: 'about:blank', title: 'Conflict', status: 409, retryable: false },
	{ data: { refundCreate: { userErrors: [{ message: 'Too late' }] } }, extensions: { cost: 1 } },
	'❌ Erro ao agendar',
	'**Error**: no such slot',
	{ erro: 'true' },
	{ statusCode: 404 },
	{ status: 404, title: 'Gone', type: 'about:blank' },
	{ code: '503', message: 'Later' },
	{ sucesso: false, mensagem: 'Pedido não encontrado' },
	{ éxito: false },
	{ status: 'failed' },
	{ estado: 'FALLIDO' },
	{ found: false },
	{ message: 'Not Found' },
	{ mensaje: 'No se pudo cancelar el pedido.' },
	{ error: { code: 7 } },
	{ error: '错误' },
	{ statusCode: 200, headers: {}, body: { ok: false, error: 'channel_not_found' } },
	{ data: null, errors: [{ message: 'Throttled' }] },
	{ data: { refundCreate: { refund: null, userErrors: [{ message: 'Too much' }] } } },
	{ isError: true, content: [{ type: 'text', text: 'Sold out' }] },
	[{ response: [{ type: 'text', text: '{"erro":true}' }] }],
	{ done: false, status: 'pending', signal: 'pending', message: 'It waits.' },
	'There was an error: "The service refused the connection"',
	'HTTP 500 There was an error: "Boom"',
	'Error: order not found',
	'Order 48213 not found.',
	'Sorry, we couldn’t cancel it.',
	'Não foi possível cancelar o pedido.',
	'Erro ao salvar. Tente de novo.',
	'Nenhum pedido encontrado',
	'CPF inválido.',
	'Ocurrió un error al reservar.',
	'Se produjo un error.',
	'El pedido no existe',
];

const SUCCESSES: unknown[] = [
	'',
	[],
	{},
	'OK',
	{ sucesso: true },
	{ id: 7, error: null, errors: [], erro: false },
	{ error: 'none', errorCode: 0, failed: 0 },
	{ statusCode: 201, body: { id: 7 } },
	{ codigo: 404, produto: 'Camiseta' },
	{ id: 7, title: 'Buy milk', done: false },
	{ id: 7, description: 'Error: the screen is blank' },
	{ success: true, status: 'rejected' },
	[{ error: 'One of them' }, { id: 8 }],
	'No errors found.',
	'Nenhum erro encontrado',
	'Não houve erro.',
	'No se encontró ningún problema.',
	'Pedido cancelado com sucesso.',
	'If the payment failed, try another card.',
	'Se o pedido não foi encontrado, ligue para a loja.',
	`Could not log in? ${'Open the site and choose a new password. '.repeat(10)}`,
];

test.each(FAILURES.map((one) => [one]))('%j is a failure, and no record', (result) => {
	for (const effect of ['read', 'write'] as const) {
		expect(callFailed(result, effect)).toBe(true);
		expect(callFailed(JSON.stringify([{ response: JSON.stringify(result) }]), effect)).toBe(true);
	}
	expect(recordOf(readResult(result, 'read'))).toBeUndefined();
});

test.each(SUCCESSES.map((one) => [one]))('%j is none', (result) => {
	expect(callFailed(result)).toBe(false);
	expect(callFailed(JSON.stringify(result))).toBe(false);
});

test('a failed status fails a write, and is only a field of a record that was read', () => {
	const payment = { id: 'pay_1', amount: 50, status: 'failed' };
	expect(callFailed(payment, 'write')).toBe(true);
	expect(recordOf(readResult(payment, 'read'))).toEqual(payment);
});

test.each(['@n8n/n8n-nodes-langchain.mcpClientTool', '@n8n/mcp-registry.linear'])(
	'plain text from %s is an error, in any words',
	(type) => {
		expect(readResult('[LIN-4] is locked', 'write', type).failed).toBe(true);
		expect(readResult([{ type: 'text', text: 'Saved' }], 'write', type).failed).toBe(false);
	},
);

test.each(['failed', 'denied', 'pending', 'started'] as const)(
	'the turn of a call that is %s reads as no success',
	(status) => {
		const turn = turnOfCall({ tool: 'book', args: {}, status, result: 'Sold out' });
		expect(callFailed(turn.result, 'read')).toBe(true);
	},
);

test.each(['Horário indisponível', 'Fondos insuficientes.', 'That slot is already taken'])(
	'"%s" fails a write, and is what a read found out',
	(text) => expect([callFailed(text, 'write'), callFailed(text, 'read')]).toEqual([true, false]),
);

test('a batch that failed in part may have acted', () => {
	const acted = (sent: number) => mayHaveActed(readResult({ sent, failed: 1 }, 'write'));
	expect([acted(9), acted(0)]).toEqual([true, false]);
});

test('a sub-workflow that returned no item may have acted', () => {
	const said = 'There was an error: "The workflow did not return a response"';
	expect(mayHaveActed(readResult(said, 'write'))).toBe(true);
});

test('a message that was sent may speak of a failure', () => {
	const sent = { id: 'm1', type: 'text', text: 'Não foi possível entregar o seu pedido' };
	expect(callFailed(sent, 'write')).toBe(false);
});
