// A guard with a Person, wired the obvious way, and what its customer and its shop see.
import type { NodeSettings } from '../../../scripts/host/builder';
import type { StandIns } from '../../../scripts/stand-ins/stand-ins';
import { SHOP_URL, waitFor, WorkflowBuilder } from './harness';

export const [GO_ON, STOPPED] = [0, 1];

export function addPost(
	flow: WorkflowBuilder,
	name: string,
	path: string,
	body: string,
	settings: NodeSettings = {},
) {
	const request = {
		method: 'POST',
		url: SHOP_URL + path,
		sendBody: true,
		specifyBody: 'json',
		jsonBody: `={{ JSON.stringify(${body}) }}`,
		options: {},
	};
	return flow.add(name, 'base.httpRequest', request, { typeVersion: 4.2, ...settings });
}

export function addPerson(flow: WorkflowBuilder, guard: string, parameters: object = {}) {
	if (flow.nodes.some(({ name }) => name === 'Person'))
		return flow.connect('Person', guard, { type: 'ai_tool' });
	const own = { mode: 'reviewer', slackChannel: '#support', ...parameters };
	const settings = { credentials: ['holdpointSlackApi'] };
	return flow.attach(guard, 'ai_tool', 'Person', 'holdpoint.humanHandoff', own, settings);
}

/** Asks over `limit`, and denies anything for the country XX. */
export function addGuard(
	flow: WorkflowBuilder,
	{ name = 'Guard', limit = 100, options = {} } = {},
	settings: NodeSettings = {},
) {
	const amount = { field: 'args.amount', limit };
	const policy = {
		actions: [{ name: 'refund', effect: 'write', reversible: true, amount }],
		rules: [
			{
				name: 'embargo',
				action: 'refund',
				then: 'deny',
				when: [
					{ field: 'args.country', is: 'present' },
					{ field: 'args.country', is: 'equals', value: 'XX' },
				],
			},
		],
	};
	const parameters = {
		source: 'json',
		policyJson: JSON.stringify(policy),
		options: { conversationId: '={{ $json.from }}', question: '={{ $json.text }}', ...options },
	};
	return flow.add(name, 'holdpoint.actionGuard', parameters, settings);
}

export function addWrite(flow: WorkflowBuilder, after: string, settings: NodeSettings = {}) {
	const body = '{ from: $json.from, amount: $json.amount }';
	return addPost(flow, 'Write', '/write', body, { after, ...settings });
}

/** It finds the customer through an earlier node, as sending nodes do. */
export function addSend(flow: WorkflowBuilder, after: [string, number], source = 'Items') {
	const body = `{ to: $('${source}').item.json.from, text: $json.output }`;
	return addPost(flow, 'Send', '/send', body, { after });
}

/** Items → Guard → Write, with Stopped → Send. */
export function refundFlow(person: object = {}, guard: object = {}, settings: NodeSettings = {}) {
	const flow = addGuard(new WorkflowBuilder().webhookItems(), guard, settings);
	return addPerson(addSend(addWrite(flow, 'Guard'), ['Guard', STOPPED]), 'Guard', person);
}

export function shopSeenBy({ recorder, slack }: Pick<StandIns, 'recorder' | 'slack'>) {
	const told = (from: string) => recorder.received('/send', from).map(({ body }: any) => body.text);
	return {
		told,
		written: (from: string) =>
			recorder.received('/write', from).map(({ body }: any) => body.amount),
		/** The customer's messages, once there are `count`. */
		toldUpTo: (from: string, count: number) =>
			waitFor(`message ${count} to ${from}`, () => told(from).length >= count && told(from)),
		/** The link in the `count`th notice that mentions `text`. */
		link: async (text: string, count = 1) =>
			(await waitFor(`notice ${count} of ${text}`, () => slack.containing(text)[count - 1]))
				.links[0]!,
	};
}
