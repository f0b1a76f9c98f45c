import { describe, expect, test } from 'vitest';
import { auditWorkflow } from '../../lib/offline/audit/audit';
import { agent, audited, canvas, guard, node, post } from './canvas';

const condition = (operation, leftValue = '={{ $json.data.approved }}') => ({
	leftValue,
	operator: { type: 'boolean', operation },
});
const ifNode = (conditions, combinator = 'and', rest = {}) =>
	node('if', { conditions: { conditions, combinator } }, { typeVersion: 2.2, ...rest });

describe("n8n's own approval", () => {
	const twoButtons = { approvalOptions: { values: { approvalType: 'double' } } };
	const timed = { options: { limitWaitTime: { values: { resumeAmount: 1 } } } };
	const ask = (parameters, rest = {}) =>
		node('slack', { operation: 'sendAndWait', ...parameters }, { typeVersion: 2.3, ...rest });
	const approved = ifNode([condition('true')]);
	const other = condition('true', '={{ $json.urgent }}');

	test.each([
		['one button', ask({}), true, []],
		['two buttons', ask(twoButtons), false, ['approval_ignored']],
		['a time limit', ask(timed), false, ['approval_ignored']],
		[
			'On Error: Continue',
			ask({}, { onError: 'continueRegularOutput' }),
			false,
			['approval_ignored'],
		],
		['free text', ask({ responseType: 'freeText' }), false, []],
		['the step disabled', ask({}, { disabled: true }), false, ['guard_disabled']],
	])('with %s and no If', (_, Ask, guarded, codes) => {
		const audit = audited({ Ask, Refund: post }, 'Agent > Ask > Refund');
		expect([audit.of('Refund').guarded, audit.codes]).toEqual([guarded, codes]);
	});

	test.each([
		['is true', twoButtons, approved, [true, false]],
		['is false', twoButtons, ifNode([condition('false')]), [false, true]],
		['is false, and the wait can expire', timed, ifNode([condition('false')]), [false, false]],
		['and another', twoButtons, ifNode([condition('true'), other]), [true, false]],
		['or another', twoButtons, ifNode([condition('true'), other], 'or'), [false, false]],
		['only exists', twoButtons, ifNode([condition('exists')]), [false, false]],
		[
			'is negated',
			twoButtons,
			ifNode([condition('true', '={{ !$json.data.approved }}')]),
			[false, false],
		],
		[
			"is the model's own field",
			twoButtons,
			ifNode([condition('true', '={{ $json.output.approved }}')]),
			[false, false],
		],
		[
			'is read by name',
			twoButtons,
			ifNode([condition('true', "={{ $('Ask').item.json.data.approved }}")]),
			[true, false],
		],
		[
			"is another node's",
			twoButtons,
			ifNode([condition('true', "={{ $('Agent').item.json.data.approved }}")]),
			[false, false],
		],
		[
			'is false, going on after an error',
			twoButtons,
			ifNode([condition('false')], 'and', { onError: 'continueRegularOutput' }),
			[false, false],
		],
		[
			'is true, in a Switch that falls back to that output',
			twoButtons,
			node('switch', { rules: { values: [approved.parameters] }, options: { fallbackOutput: 0 } }),
			[false, false],
		],
		[
			'is true, in rules that a Switch does not use',
			twoButtons,
			node('switch', { mode: 'expression', rules: { values: [approved.parameters] } }),
			[false, false],
		],
		[
			'is true, with Always Output Data',
			twoButtons,
			{ ...approved, alwaysOutputData: true },
			[false, false],
		],
		[
			'is true, in version 1',
			twoButtons,
			node('if', {
				conditions: { boolean: [{ value1: '={{ $json["data"]["approved"] }}', value2: true }] },
			}),
			[true, false],
		],
		[
			'is true, in a Switch',
			twoButtons,
			node('switch', {
				rules: { values: [ifNode([condition('false')]).parameters, approved.parameters] },
			}),
			[false, true],
		],
	])('then a test that the answer %s', (_, parameters, If, expected) => {
		const { actions } = audited(
			{ Ask: ask(parameters), If, Yes: post, No: post },
			'Agent > Ask > If:0 > Yes',
			'If:1 > No',
		);
		expect(actions.map(({ guarded }) => guarded)).toEqual(expected);
	});

	test.each([
		['noOp', '$json', true],
		['httpRequest', '$json', false],
		['httpRequest', "$('Ask').item.json", true],
	])('after a %s, %s holds the answer: %s', (type, item, guarded) => {
		const If = ifNode([condition('true', `={{ ${item}.data.approved }}`)]);
		const nodes = { Ask: ask(twoButtons), Step: node(type), If, Refund: post };
		expect(audited(nodes, 'Agent > Ask > Step > If:0 > Refund').of('Refund').guarded).toBe(guarded);
	});
});

test("a branch that reads the agent's output by name is downstream of it", () => {
	const text = "={{ $('Agent').first().json.output }}";
	const { actions } = audited(
		{
			Start: node('webhook'),
			Log: post,
			Take: node('set', { text }),
			Refund: post,
			Check: node('holdpoint.answerCheck', { text }),
			Reply: node('telegram', { text }),
		},
		'Start > Agent',
		'Start > Log > Take > Refund',
		'Start > Check:0 > Reply',
	);
	expect(actions).toMatchObject([
		{ node: 'Refund', agent: 'Agent', guarded: false },
		{ node: 'Reply', guarded: true },
	]);
});

describe('loops', () => {
	const nodes = {
		Set: node('set'),
		Good: ifNode([condition('true', '={{ $json.good }}')]),
		Rounds: ifNode([condition('true', '={{ $runIndex < 3 }}')]),
		Count: node('holdpoint.attemptsCounter'),
		Off: node('holdpoint.attemptsCounter', {}, { disabled: true }),
		Batch: node('splitInBatches'),
		Next: node('googleSheets', {}, { typeVersion: 4 }),
	};
	test.each([
		[['Agent > Set > Agent'], ['loop_without_exit']],
		[['Agent > Good:0 > Agent', 'Good:1 > Set > Agent'], ['loop_without_exit']],
		[['Agent > Off:0 > Agent'], ['loop_without_exit', 'guard_disabled']],
		[['Agent > Count:0 > Agent', 'Agent > Set > Agent'], ['loop_without_exit']],
		[['Agent > Good:1 > Agent'], ['loop_without_limit']],
		[['Agent > Good:0 > Agent', 'Good:1 > Rounds:0 > Agent'], ['loop_without_limit']],
		[['Agent > Next > Agent'], ['loop_without_limit']],
		[['Agent > Rounds:0 > Agent'], []],
		[['Agent > Good:1 > Count:0 > Agent'], []],
		[['Agent > Batch:1 > Agent'], []],
	])('%j: %j', (wires, codes) => {
		expect(audited(nodes, ...wires).codes.toSorted()).toEqual(codes.toSorted());
	});
});

describe('a sub-workflow in the same export', () => {
	const Start = node('executeWorkflowTrigger');
	const call = (value) =>
		node('ai.toolWorkflow', { workflowId: { __rl: true, value } }, { typeVersion: 2.2 });
	const caller = canvas({ Agent: agent, Call: call('sub') }, 'Call ~ Agent');
	const callOf = (nodes, ...wires) =>
		auditWorkflow([caller, { ...canvas({ Start, ...nodes }, ...wires), id: 'sub' }]).actions[0];

	test('gives the call its effect and its guards', () => {
		expect(callOf({ Get: node('httpRequest') }, 'Start > Get')).toMatchObject({ effect: 'read' });
		expect(callOf({ Refund: post }, 'Start > Refund')).toMatchObject({
			effect: 'write',
			guarded: false,
			subWorkflow: { unguarded: ['Refund'] },
		});
		expect(
			callOf({ Guard: guard('actionGuard'), Refund: post }, 'Start > Guard:0 > Refund'),
		).toMatchObject({ effect: 'write', guarded: true, guards: ['Guard'] });
	});

	test('that calls itself is unknown', () => {
		const Again = node('executeWorkflow', { workflowId: 'sub' });
		expect(callOf({ Again }, 'Start > Again').effect).toBe('unknown');
	});

	test('that an expression names is unknown, whatever has no ID', () => {
		const flow = canvas({ Agent: agent, Call: call('={{ $json.id }}') }, 'Call ~ Agent');
		expect(auditWorkflow([flow, { ...canvas({ Start }), id: '' }]).actions[0].effect).toBe(
			'unknown',
		);
	});

	test("gives back its agent's words", () => {
		const Think = node('executeWorkflow', { workflowId: 'sub' });
		const { actions } = auditWorkflow([
			canvas({ Hook: node('webhook'), Think, Refund: post }, 'Hook > Think > Refund'),
			{ ...canvas({ Start, Agent: agent }, 'Start > Agent'), id: 'sub' },
		]);
		expect(actions).toMatchObject([{ node: 'Refund', agent: 'Think', guarded: false }]);
	});

	test('can be the same workflow', () => {
		const { of } = audited(
			{ Call: call('={{ $workflow.id }}'), Start, Refund: post },
			'Call ~ Agent',
			'Start > Refund',
		);
		expect(of('Call').effect).toBe('write');
	});
});

describe('exports', () => {
	const flow = canvas({ Agent: agent, Refund: post }, 'Agent > Refund');
	const { name, ...selection } = flow;

	test.each([
		['text', `\ufeff${JSON.stringify(flow)}`],
		['a list', [flow]],
		['a pasted selection', { ...selection, pinData: {}, meta: {} }],
		["the API's list", { data: [flow], nextCursor: null }],
		[
			'a template',
			{
				workflow: {
					name,
					nodes: [{ id: 1, name: 'n8n-nodes-base.httpRequest' }],
					workflow: selection,
				},
			},
		],
		[
			"a database's row",
			{ nodes: JSON.stringify(flow.nodes), connections: JSON.stringify(flow.connections) },
		],
	])('%s is read', (_, exported) => {
		expect(auditWorkflow(exported).actions).toMatchObject([
			{ node: 'Refund', effect: 'write', guarded: false },
		]);
	});

	test.each([
		['{"nodes": [', /not valid JSON/],
		[[], /empty list/],
		[null, /holds null/],
		[{ actions: [] }, /looks like a policy/],
		[[{ name: 'Slack', type: 'slackApi', data: { token: 'x' } }], /exported credentials/],
		[flow.nodes, /without their connections/],
		[{ nodes: flow.nodes }, /no "connections"/],
		[{ nodes: {} }, /"nodes" is not a list/],
		[{ nodes: [{ name: 'A' }] }, /Node 1 has no type/],
		[{ ...flow, nodes: [flow.nodes[0], flow.nodes[0]] }, /Two nodes are called "Agent"/],
		[{ ...flow, connections: { Agent: { main: [{ node: 'Refund' }] } } }, /connections of "Agent"/],
		[{ nodes: Array(2001).fill(post) }, /more than 2000 nodes/],
		[JSON.parse('['.repeat(50) + ']'.repeat(50)), /first 8 levels/],
	])('the cause is named: %#', (exported, message) => {
		expect(() => auditWorkflow(exported)).toThrow(message);
	});

	test('a published version that differs from the draft is audited too', () => {
		const draft = canvas(
			{ Agent: agent, Guard: guard('actionGuard'), Refund: post },
			'Agent > Guard:0 > Refund',
		);
		expect(auditWorkflow({ ...draft, activeVersion: selection }).actions).toMatchObject([
			{ workflow: 'Shop', guarded: true },
			{ workflow: 'Shop (published)', guarded: false },
		]);
		expect(auditWorkflow({ ...flow, activeVersion: selection }).workflows).toHaveLength(1);
	});

	test('a wire to a node that was not copied is a warning', () => {
		expect(audited({}, 'Agent > Gone').findings).toMatchObject([
			{ code: 'missing_node', node: 'Gone' },
		]);
	});

	test('a node can be called __proto__', () => {
		const text = JSON.stringify(flow).replaceAll('"Agent"', '"__proto__"');
		expect(auditWorkflow(text).actions).toMatchObject([{ node: 'Refund', agent: '__proto__' }]);
	});

	test('a long chain of forks is walked once', () => {
		const forks = Array.from({ length: 1500 }, (_, at) => `If ${at}`);
		const wires = forks.flatMap((fork, at) =>
			[0, 1].map((output) => `${fork}:${output} > ${forks[at + 1] ?? 'Refund'}`),
		);
		const nodes = Object.fromEntries(forks.map((fork) => [fork, node('if')]));
		expect(audited({ ...nodes, Refund: post }, 'Agent > If 0', ...wires).actions).toHaveLength(1);
	});
});
