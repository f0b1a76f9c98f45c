import { expect, it } from 'vitest';
import { checkSteps, mayHaveWritten } from '../../lib/checks/answers/reply/steps';

const call = (status, result = '[{"ok": true}]', tool = 'Issue_Refund') => ({
	tool,
	args: {},
	status,
	result,
});

it('knows a tool by the name of its node', () => {
	const calls = [call('reported', 'ok', 'Devolu_o_r_pida')];
	expect(checkSteps(['Devolução rápida'], { calls }).outcome).toBe('pass');
});

it('asks again for a tool that was never called, and says what not to repeat', () => {
	const { details } = checkSteps(['Issue Refund', 'Send Receipt'], { calls: [call('ran')] });
	expect(details.feedback).toMatch(/never called: Send Receipt.*ran: Issue_Refund/);
});

it.each(['denied', 'pending', 'started', 'failed'])(
	'fails on a %s call, and does not ask again',
	(status) => {
		const calls = [call(status, '', 'Issue Refund')];
		const { outcome, details } = checkSteps(['Issue Refund'], { calls });
		expect([outcome, details.feedback]).toEqual(['fail', undefined]);
	},
);

it.each([
	'',
	'{"error": "Not found"}',
	'[{"error": {"message": "Not found"}}]',
	'HTTP 500 There was an error: "down"',
	'[{"response": "There was an error: down"}]',
	'[{"success": false, "message": "Saldo insuficiente"}]',
	'{"ok": false}',
	'{"status": "error"}',
	'{"statusCode": 402, "body": {}}',
	'{"data": null, "errors": [{"message": "Denied"}]}',
	JSON.stringify([{ response: '{"error": "Not found"}' }]),
	'\nTypeError: x is not a function',
	'Issue_Refund is not a valid tool, try another one.',
])('does not count a call that answered %s', (result) => {
	expect(checkSteps(['Issue Refund'], { calls: [call('reported', result)] }).outcome).toBe('fail');
});

it.each(['{"error": null, "errors": []}', '{"order": 7, "status": "paid"}', '[]'])(
	'counts a call that answered %s',
	(result) => {
		expect(checkSteps(['Issue Refund'], { calls: [call('reported', result)] }).outcome).toBe(
			'pass',
		);
	},
);

it('refuses to run with no tool to prove', () => {
	expect(() => checkSteps([], { calls: [] })).toThrow('Required Tools');
});

it('reads a failed status as a failed write, and as a record that was looked up', () => {
	const outcomeOf = (effect) =>
		checkSteps(['Issue Refund'], {
			calls: [{ ...call('ran', '{"order": 7, "status": "failed"}'), effect }],
		}).outcome;
	expect(['write', 'read'].map(outcomeOf)).toEqual(['fail', 'pass']);
});

it.each([
	['refund', 'write', 'ran', true],
	['refund', 'write', 'failed', true],
	['refund', 'write', 'pending', false],
	['refund', 'write', 'denied', false],
	['Workflow', 'unknown', 'ran', true],
	['check_in', 'unknown', 'ran', true],
	['consultar_pedido', 'unknown', 'ran', false],
	['order', 'read', 'ran', false],
])('%s (%s, %s) may have written: %s', (tool, effect: any, status: any, expected) => {
	expect(mayHaveWritten({ tool, effect, status, args: {} })).toBe(expected);
});
