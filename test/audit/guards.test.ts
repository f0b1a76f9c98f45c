import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decideAction } from '../../lib/checks/policy/decide';
import { parsePolicy } from '../../lib/checks/policy/parse';
import { auditWorkflow } from '../../lib/offline/audit/audit';
import { draftPolicy } from '../../lib/offline/audit/draft';
import { controlsOf } from '../../lib/offline/audit/policy-review';
import { agent, audited, canvas, guard, node, POLICY, post } from './canvas';

const Guard = guard('actionGuard');
const Handoff = node('holdpoint.humanHandoff');
const chat = (text) => node('telegram', { text });

describe('Action Guard', () => {
	test('guards what follows Allow and Approved', () => {
		const { of, codes } = audited(
			{ Guard, Handoff, Refund: post },
			'Agent > Guard:0 > Refund',
			'Guard:1 > Handoff:4 > Refund',
		);
		expect(of('Refund')).toMatchObject({
			effect: 'write',
			via: 'output',
			agent: 'Agent',
			guarded: true,
			guards: ['Guard', 'Handoff'],
			controls: ['deny', 'ask', 'approval', 'free'],
		});
		expect(codes).toEqual([]);
	});

	test('with a Person, what it asks about can be approved', () => {
		const { of } = audited(
			{ Guard, Handoff, Refund: post },
			'Agent > Guard > Refund',
			'Handoff ~ Guard',
		);
		expect(of('Refund').controls).toEqual(['deny', 'ask', 'approval', 'free']);
	});

	test('at version 1, it is read by its old outputs and needs the upgrade', () => {
		const { of, codes } = audited(
			{ Guard: { ...Guard, typeVersion: 1 }, Refund: post },
			'Agent > Guard:2 > Refund',
		);
		expect([of('Refund').guarded, codes]).toEqual([true, ['needs_upgrade']]);
	});

	test('a path around it is flagged', () => {
		const { of, findings } = audited(
			{ Guard, Set: node('set'), Refund: post },
			'Agent > Guard:0 > Refund',
			'Agent > Set > Refund',
		);
		expect(of('Refund')).toMatchObject({ guarded: false, controls: ['free'] });
		expect(findings).toMatchObject([
			{ code: 'path_around_guard', level: 'problem', node: 'Refund' },
		]);
	});

	test.each([
		'Guard:1',
		'Guard:2',
		'Guard:1 > Handoff:0',
		'Guard:1 > Handoff:1',
		'Guard:1 > Handoff:2',
		'Guard:1 > Handoff:3',
		'Guard:1 > Check:0',
	])('a write after %s is on a stop output', (way) => {
		const { of, codes } = audited(
			{ Guard, Handoff, Check: node('holdpoint.answerCheck'), Refund: post },
			`Agent > ${way} > Refund`,
		);
		expect(of('Refund').guarded).toBe(false);
		expect(codes).toEqual(['write_on_stop_output']);
	});

	test("a stop may be reported, but not with the model's words", () => {
		const { actions } = audited(
			{
				Guard,
				Tell: chat('={{ $json.holdpoint.customerMessage }}'),
				Fixed: chat('Stopped'),
				Ticket: node('zendesk'),
				Own: chat('={{ $json.output }}'),
				Leak: chat("={{ $('Agent').item.json.output }}"),
			},
			'Agent > Guard:1 > Tell > Own > Fixed > Ticket > Leak',
		);
		expect(actions.map(({ reportsStop, guarded }) => reportsStop && guarded)).toEqual([
			true,
			true,
			true,
			true,
			undefined,
		]);
	});

	test.each([
		'$json.text',
		'$("Agent").first().json["output"]',
		'$json.message.content',
		'JSON.stringify($json)',
	])("a stop's reason does not excuse %s", (words) => {
		const Tell = chat(`={{ $json.holdpoint.reason }} {{ ${words} }}`);
		expect(audited({ Guard, Tell }, 'Agent > Guard:1 > Tell').of('Tell').guarded).toBe(false);
	});

	test('disabled, it guards nothing and feeds only its first output', () => {
		const { actions, codes } = audited(
			{ Guard: { ...Guard, disabled: true }, Log: post, Refund: post },
			'Agent > Guard:0 > Log',
			'Guard:1 > Refund',
		);
		expect(actions).toMatchObject([{ node: 'Log', guarded: false }]);
		expect(codes).toEqual(['guard_disabled']);
	});

	test('a disabled action is none, and passes items on', () => {
		const { actions } = audited(
			{ Off: { ...post, disabled: true }, Refund: post },
			'Agent > Off > Refund',
		);
		expect(actions.map((action) => action.node)).toEqual(['Refund']);
	});

	test('it does not cover what a later agent writes', () => {
		expect(
			audited({ Guard, Next: agent, Refund: post }, 'Agent > Guard:0 > Next > Refund').of('Refund'),
		).toMatchObject({ guarded: false, agent: 'Next' });
	});

	test('it is audited where the agent is in another workflow', () => {
		const flow = canvas(
			{ Hook: node('webhook'), Guard, Refund: post },
			'Hook > Guard:0 > Refund',
			'Hook > Refund',
		);
		expect(auditWorkflow(flow).findings).toMatchObject([{ code: 'path_around_guard' }]);
	});
});

describe('its policy', () => {
	const action = { name: 'credit', reversible: true, amountField: 'amount', limit: 500 };
	test.each([
		['the form', { actions: { action: [action] } }, ['ask', 'free'], ['nothing_denied']],
		[
			'the form, irreversible',
			{ actions: { action: [{ name: 'cancel' }] } },
			['ask'],
			['everything_asks', 'nothing_denied'],
		],
		[
			'a typed table',
			{ source: 'typed', list: 'action,effect,reversible\ntag,write,yes' },
			['free'],
			['nothing_denied'],
		],
		['a sheet', { source: 'googleSheets' }, ['unknown'], ['policy_unknown']],
		[
			'an expression',
			{ actions: { action: [{ ...action, limit: '={{ $vars.limit }}' }] } },
			['unknown'],
			['policy_unknown'],
		],
		[
			'broken JSON',
			{ source: 'json', policyJson: '{"actions":[{"nmae":"x"}]}' },
			['unknown'],
			['policy_broken'],
		],
	])('from %s', (_, parameters, controls, codes) => {
		const audit = audited(
			{ Guard: node('holdpoint.actionGuard', parameters), Refund: post },
			'Agent > Guard:0 > Refund',
		);
		expect(audit.of('Refund')).toMatchObject({ guarded: true, controls });
		expect(audit.codes).toEqual(codes);
	});

	test('from a sheet can be supplied', () => {
		const flow = canvas(
			{ Agent: agent, Guard: guard('actionGuard', { source: 'googleSheets' }), Refund: post },
			'Agent > Guard:0 > Refund',
		);
		expect(auditWorkflow(flow, { policy: parsePolicy(POLICY) }).actions[0].controls).toEqual([
			'deny',
			'ask',
			'free',
		]);
	});

	test.each([
		['credit', false],
		['cancel', true],
	])('observing, %s is guarded: %s', (actionName, guarded) => {
		const { of, codes } = audited(
			{ Guard: guard('actionGuard', { actionName, options: { observe: true } }), Refund: post },
			'Agent > Guard:0 > Refund',
		);
		expect(of('Refund').guarded).toBe(guarded);
		expect(codes).toEqual(['guard_observes']);
	});

	test('whatever decideAction answers was listed as possible', async () => {
		const when = fc.constantFrom([], [{ field: 'args.amount', is: 'greaterThan', value: 50 }]);
		const policies = fc.record({
			actions: fc.tuple(
				fc.record(
					{
						name: fc.constant('a'),
						effect: fc.constantFrom('read', 'write'),
						reversible: fc.boolean(),
						sensitive: fc.boolean(),
						needsCoverage: fc.boolean(),
						amount: fc.constant({ field: 'args.amount', limit: 10 }),
					},
					{ requiredKeys: ['name', 'effect'] },
				),
			),
			rules: fc.array(
				fc.record({
					action: fc.constantFrom('a', '*'),
					then: fc.constantFrom('deny', 'ask', 'allow'),
					when,
				}),
				{ maxLength: 2 },
			),
			unknownAction: fc.constantFrom('ask', 'deny'),
		});
		await fc.assert(
			fc.property(
				policies,
				fc.constantFrom('a', 'b'),
				fc.constantFrom(1, 20, 99, undefined),
				(json, name, amount) => {
					const policy = parsePolicy(json);
					const { outcome } = decideAction(policy, { action: name, args: { amount } });
					expect(controlsOf(policy, name, false)).toContain(outcome === 'allow' ? 'free' : outcome);
				},
			),
			{ seed: 8, numRuns: 500 },
		);
	});
});

describe('tools', () => {
	const Tools = guard('toolGuard');
	const tool = node(
		'httpRequestTool',
		{ method: 'POST', jsonBody: "={{ $fromAI('amount') }}" },
		{ typeVersion: 4.2 },
	);

	test('Tool Guard judges each by the name that the model sees', () => {
		const { actions, findings } = audited(
			{
				Tools,
				Handoff,
				credit: tool,
				Old: node('ai.toolWorkflow', { name: 'cancel' }),
				'Wipe all': tool,
				lookup: tool,
			},
			'credit ~ Tools ~ Agent',
			'Old ~ Tools',
			'Wipe all ~ Tools',
			'lookup ~ Tools',
			'Handoff ~ Tools::1',
		);
		expect(actions.map(({ name, guarded, controls }) => [name, guarded, controls])).toEqual([
			['credit', true, ['deny', 'ask', 'approval', 'free']],
			['cancel', true, ['ask', 'approval']],
			['Wipe_all', true, ['ask', 'approval']],
			['lookup', true, ['free']],
		]);
		expect(findings).toMatchObject([
			{ code: 'write_declared_read', node: 'lookup' },
			{ code: 'not_in_policy', node: 'Wipe all' },
		]);
	});

	test('one that is also wired straight to the agent goes around the guard', () => {
		const { of, codes } = audited(
			{ Tools, credit: tool },
			'credit ~ Tools ~ Agent',
			'credit ~ Agent',
		);
		expect([of('credit').guarded, codes]).toEqual([false, ['path_around_guard']]);
	});

	test.each(['ai.agentTool', 'ai.anthropicTool', 'n8n-nodes-other.crew'])(
		"a guard before %s does not judge that one's calls",
		(type) => {
			const { of } = audited(
				{ Tools, Helper: node(type), credit: tool },
				'credit ~ Helper ~ Tools ~ Agent',
			);
			expect(of('credit')).toMatchObject({ agent: 'Helper', guarded: false });
		},
	);

	test('a disabled Tool Guard takes its tools away', () => {
		const { actions, codes } = audited(
			{ Tools: { ...Tools, disabled: true }, credit: tool },
			'credit ~ Tools ~ Agent',
		);
		expect([actions, codes]).toEqual([[], ['guard_disabled']]);
	});

	test("n8n's Human review is an approval, with a warning where it expires", () => {
		const Review = node('slackHitlTool', { options: { limitWaitTime: { values: {} } } });
		const { actions, codes } = audited({ Review, credit: tool }, 'credit ~ Review ~ Agent');
		expect(actions).toMatchObject([{ node: 'credit', guarded: true, controls: ['approval'] }]);
		expect(codes).toEqual(['approval_expires']);
	});

	test('a Send and Wait that the model calls is a message like any other', () => {
		const Ask = node('gmailTool', { operation: 'sendAndWait' }, { typeVersion: 2.1 });
		expect(audited({ Ask }, 'Ask ~ Agent').of('Ask')).toMatchObject({
			kind: 'send',
			guarded: false,
		});
	});

	test('an MCP server lends its tools to an agent', () => {
		const flow = canvas({ Server: node('ai.mcpTrigger'), credit: tool }, 'credit ~ Server');
		expect(auditWorkflow(flow).actions).toMatchObject([{ node: 'credit', agent: 'Server' }]);
	});

	test('the draft is a policy in which reads run and all else asks', () => {
		const draft = draftPolicy(
			audited(
				{
					'Give credit': tool,
					Search: node('ai.toolWikipedia'),
					Script: node('code'),
					Reply: chat(''),
				},
				'Give credit ~ Agent',
				'Search ~ Agent',
				'Agent > Script > Reply',
			),
		);
		expect(draft.actions).toEqual([
			{ name: 'Give_credit', effect: 'write', reversible: false, amount: { field: 'args.amount' } },
			{ name: 'Search', effect: 'read' },
			{ name: 'Script', effect: 'write', reversible: false },
			{ name: 'Reply', effect: 'send', reversible: false },
		]);
		const outcomes = draft.actions.map(
			({ name }) => decideAction(parsePolicy(draft), { action: name, args: { amount: 1 } }).outcome,
		);
		expect(outcomes).toEqual(['ask', 'allow', 'ask', 'ask']);
	});
});

test.each([
	['Agent > Check:0', [true, true, false]],
	['Start > Gate:0 > Agent', [true, false, false]],
	['Agent > Count:0', [true, false, false]],
	['Start > Talk:0 > Agent', [false, false, false]],
])('after %s, a chat reply, a mail and a refund are guarded: %j', (way, expected) => {
	const { actions } = audited(
		{
			Start: node('webhook'),
			Check: node('holdpoint.answerCheck'),
			Gate: node('holdpoint.coverageGate'),
			Count: node('holdpoint.attemptsCounter'),
			Talk: node('holdpoint.conversationGate'),
			Reply: chat('={{ $json.output }}'),
			Mail: node('emailSend'),
			Refund: post,
		},
		`${way} > Reply > Mail > Refund`,
	);
	expect(actions.map(({ guarded }) => guarded)).toEqual(expected);
});

test('a message that goes round by Transcribe has not been stopped', () => {
	const { of } = audited(
		{
			Start: node('webhook'),
			Talk: node('holdpoint.conversationGate', { transcribe: ['audio'] }),
			Hear: node('ai.openAi', { resource: 'audio', operation: 'transcribe' }),
			Gate: node('holdpoint.coverageGate'),
			Reply: chat('={{ $json.output }}'),
		},
		'Start > Talk > Gate > Agent > Reply',
		'Talk:3 > Hear > Talk',
	);
	expect(of('Reply').guarded).toBe(true);
});
