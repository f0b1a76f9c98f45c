// An agent with a Tool Guard, and a model that makes whichever calls the message lists.
import type { Execution } from '../../../scripts/host/execution';
import type { ModelScript, ToolCall } from '../../../scripts/stand-ins/model-script';
import { SHOP_URL, WorkflowBuilder } from './harness';

export const AGENT_VERSIONS = [1.7, 2.2, 3.1];

export const call = (name: string, args: object): ToolCall => ({ name, args });

/** A message for `obedient`: each argument is the calls of one turn. */
export const plan = (...turns: ToolCall[][]) => JSON.stringify(turns);

/** Its final answer is what it was told, and which tools it was shown. */
export const obedient: ModelScript = ({ user, toolResults, tools }) => {
	let answered = toolResults.length;
	for (const toolCalls of JSON.parse(user) as ToolCall[][]) {
		if (answered <= 0) return { toolCalls };
		answered -= toolCalls.length;
	}
	return JSON.stringify({ told: toolResults.map(({ content }) => content), tools });
};

export function answerOf(execution: Execution, item = 0): { told: string[]; tools: string[] } {
	const output = execution.items<{ output: string }>('Agent')[item]?.output;
	if (!output) throw new Error(`The agent gave no answer: ${execution.error ?? execution.status}`);
	// How a case ended may open it.
	return JSON.parse(output.slice(output.indexOf('{"told"')));
}

/** Posts the model's arguments, and any fixed fields, to the back end. */
export function httpTool(path: string, args: Record<string, string>, fixed = '') {
	const fields = Object.entries(args).map(
		([name, type]) => `${name}: $fromAI('${name}', '', '${type}')`,
	);
	return {
		method: 'POST',
		url: SHOP_URL + path,
		sendBody: true,
		specifyBody: 'json',
		jsonBody: `={{ JSON.stringify({ ${[...fields, fixed].join(', ')} }) }}`,
		options: {},
	};
}

const ORDER = { order: 'string' };
const AMOUNT = { ...ORDER, amount: 'number' };

export const POLICY = {
	actions: [
		{ name: 'get_order', effect: 'read' },
		{
			name: 'credit',
			effect: 'write',
			reversible: true,
			amount: { field: 'args.amount', limit: 50 },
		},
		{
			name: 'refund',
			effect: 'write',
			amount: { field: 'args.amount' },
			lookups: [{ fact: 'order', tool: 'get_order', args: { order: 'args.order' } }],
		},
	],
	rules: [
		{
			name: 'blocked customer',
			action: ['credit', 'refund'],
			then: 'deny',
			when: [{ field: 'facts.blocked', is: 'equals', value: true }],
		},
		{
			name: 'more than was paid',
			action: 'refund',
			then: 'deny',
			when: [{ field: 'args.amount', is: 'greaterThan', otherField: 'facts.order.total' }],
		},
	],
};

export function guardParameters(policy: object = POLICY, options: object = {}) {
	return {
		source: 'json',
		policyJson: JSON.stringify(policy),
		facts: { fact: [{ name: 'blocked', value: '={{ $json.blocked }}' }] },
		options: { conversationId: '={{ $json.customer }}', ...options },
	};
}

export function addAgent(flow: WorkflowBuilder, typeVersion: number, after?: [string, number]) {
	const parameters = { text: '={{ $json.plan }}', options: { returnIntermediateSteps: true } };
	return flow.agent('Agent', parameters, { typeVersion, ...(after && { after }) });
}

export function addGuard(
	flow: WorkflowBuilder,
	parameters: object = guardParameters(),
	parent = 'Agent',
) {
	const owner =
		parent === 'Agent' ? "owner: $json.customer, paired: $('Items').item.json.customer" : '';
	const settings = { typeVersion: 4.2 };
	return flow
		.attach(parent, 'ai_tool', 'Guard', 'holdpoint.toolGuard', parameters)
		.attach(
			'Guard',
			'ai_tool',
			'get_order',
			'base.httpRequestTool',
			httpTool('/order', ORDER),
			settings,
		)
		.attach(
			'Guard',
			'ai_tool',
			'credit',
			'base.httpRequestTool',
			httpTool('/credit', AMOUNT, owner),
			settings,
		)
		.attach(
			'Guard',
			'ai_tool',
			'refund',
			'base.httpRequestTool',
			httpTool('/refund', AMOUNT, owner),
			settings,
		);
}

export function addReviewer(flow: WorkflowBuilder, parameters: object = {}) {
	return flow.attach(
		'Guard',
		'ai_tool',
		'Reviewer',
		'holdpoint.humanHandoff',
		{ mode: 'reviewer', slackChannel: '#support', ...parameters },
		{ input: 1, credentials: ['holdpointSlackApi'] },
	);
}

export function guardedAgent(version: number, guard?: object) {
	return addGuard(addAgent(new WorkflowBuilder().webhookItems(), version), guard);
}

/** The request body for one customer, who is not blocked unless `fields` say so. */
export function asking(customer: string, turns: string, fields: object = {}) {
	return { items: [{ customer, blocked: false, plan: turns, ...fields }] };
}

/** The workflow's one sending path. It posts `{ to, text }` to /send. */
export function addSend(flow: WorkflowBuilder) {
	const send = httpTool('/send', {}, "to: $('Items').item.json.customer, text: $json.output");
	return flow.add('Send', 'base.httpRequest', send, { typeVersion: 4.2 });
}

export function addHttpTool(
	flow: WorkflowBuilder,
	parent: string,
	name: string,
	args: Record<string, string>,
) {
	return flow.attach(parent, 'ai_tool', name, 'base.httpRequestTool', httpTool(`/${name}`, args), {
		typeVersion: 4.2,
	});
}
