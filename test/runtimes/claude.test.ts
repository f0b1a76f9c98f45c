import { expect, onTestFinished, test, vi } from 'vitest';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { claudePreToolUse } from '../../lib/offline/runtimes/claude';
import { HOOK_FACTS_TIMEOUT_MS } from '../../lib/offline/runtimes/limits';
import { POLICY } from '../audit/canvas';

const event = (tool_name, tool_input) => ({ hook_event_name: 'PreToolUse', tool_name, tool_input });
const decisionOf = async (hook, ...call: [string, unknown]) =>
	(await hook(event(...call))).hookSpecificOutput?.permissionDecision;

test.each([
	['lookup', {}, undefined],
	['credit', { amount: 100 }, undefined],
	['credit', { amount: '100.50' }, undefined],
	['credit', { amount: '499,99' }, 'ask'],
	['credit', { amount: 900 }, 'ask'],
	['credit', {}, 'ask'],
	['credit', { amount: 9000 }, 'deny'],
	['Bash', { command: 'ls' }, 'ask'],
	['mcp__shop__credit', { amount: 9000 }, 'deny'],
	['mcp__other__lookup', {}, 'ask'],
	['lookup', 'text', 'deny'],
	['', {}, 'deny'],
])('%s with %j: %s', async (tool, input, expected) => {
	expect(await decisionOf(claudePreToolUse(POLICY, { servers: ['shop'] }), tool, input)).toBe(
		expected,
	);
});

test.each([
	['default', 'ask'],
	['acceptEdits', 'ask'],
	['plan', 'ask'],
	['auto', 'deny'],
	['bypassPermissions', 'deny'],
	['dontAsk', 'deny'],
	['a mode yet to come', 'deny'],
])('in the mode %s, what needs a person is answered with %s', async (permission_mode, expected) => {
	const hook = claudePreToolUse(POLICY);
	const answer = await hook({ ...event('credit', { amount: 900 }), permission_mode });
	expect(answer.hookSpecificOutput?.permissionDecision).toBe(expected);
	expect(await hook({ ...event('credit', { amount: 9 }), permission_mode })).toEqual({});
});

test('days begin in the given time zone', async () => {
	const when = [{ field: 'args.at', is: 'equals' as const, value: '2027-04-21' }];
	const policy = parsePolicy({
		actions: [{ name: 'book', effect: 'read' }],
		rules: [{ action: 'book', then: 'deny', when }],
	});
	const args = { at: '2027-04-22T00:30:00Z' };
	expect(
		await decisionOf(claudePreToolUse(policy, { timeZone: 'America/Sao_Paulo' }), 'book', args),
	).toBe('deny');
	expect(await decisionOf(claudePreToolUse(policy), 'book', args)).toBeUndefined();
	expect(() => claudePreToolUse(policy, { timeZone: 'Brasil' })).toThrow('not a time zone');
});

test('an allow is silent unless it is asked for', async () => {
	expect(await claudePreToolUse(parsePolicy(POLICY))(event('lookup', {}))).toEqual({});
	expect(
		await decisionOf(claudePreToolUse(JSON.stringify(POLICY), { approve: true }), 'lookup', {}),
	).toBe('allow');
});

test.each([
	{ budgets: [{ per: 'day', count: 5 }] },
	{ needsCoverage: true },
	{ verify: [{ field: 'args.order', against: 'facts.order.id' }] },
	{ lookups: [{ fact: 'order', tool: 'lookup' }] },
])('what needs a store or a record asks: %j', async (check) => {
	const hook = claudePreToolUse({
		actions: [{ name: 'tag', effect: 'write', reversible: true, ...check }],
	});
	expect(await decisionOf(hook, 'tag', { order: 7, facts: { order: { id: 7 } } })).toBe('ask');
});

test('facts come from the program, and their failure denies', async () => {
	const policy = {
		actions: [
			{
				name: 'tag',
				effect: 'write',
				reversible: true,
				verify: [{ field: 'args.order', against: 'facts.id' }],
			},
		],
	};
	expect(
		await decisionOf(claudePreToolUse(policy, { facts: async () => ({ id: 7 }) }), 'tag', {
			order: 7,
		}),
	).toBeUndefined();
	const failing = claudePreToolUse(policy, {
		language: 'pt',
		facts: () => Promise.reject(new Error('CRM down')),
	});
	expect((await failing(event('tag', { order: 7 }))).hookSpecificOutput).toMatchObject({
		permissionDecision: 'deny',
		permissionDecisionReason: 'O Holdpoint não conseguiu verificar esta chamada: CRM down',
	});
});

test('facts that never come deny', async () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const hook = claudePreToolUse(POLICY, { facts: () => new Promise(() => {}) });
	const decision = decisionOf(hook, 'lookup', {});
	await vi.advanceTimersByTimeAsync(HOOK_FACTS_TIMEOUT_MS);
	expect(await decision).toBe('deny');
});

test('a broken policy throws before any call', () => {
	expect(() => claudePreToolUse({ actions: [], rule: [] })).toThrow(/rule/);
});
