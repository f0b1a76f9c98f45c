// Small workflows for the tests of queue mode and of faults.
import { EVENT_TYPES } from '../../../lib/core/types/event';
import { SHOP_URL, WorkflowBuilder } from './harness';

const [ASK, ALLOW, APPROVED] = [1, 2, 4];
const credit = { name: 'credit', effect: 'write', reversible: true };

function post(flow: WorkflowBuilder, name: string, path: string, after?: [string, number]) {
	const request = {
		method: 'POST',
		url: SHOP_URL + path,
		sendBody: true,
		specifyBody: 'json',
		jsonBody: '={{ JSON.stringify($json) }}',
		options: {},
	};
	return flow.add(name, 'base.httpRequest', request, { typeVersion: 4.2, ...(after && { after }) });
}

/** Pays each item's `amount` to /credits, up to 100 each and `budget` a day. */
export function creditFlow(budget: number, options: object = {}) {
	const amount = { field: 'args.amount', limit: 100 };
	const policy = { actions: [{ ...credit, amount, budgets: [{ per: 'day', sum: budget }] }] };
	const flow = new WorkflowBuilder().webhookItems().add('Guard', 'holdpoint.actionGuard', {
		source: 'json',
		policyJson: JSON.stringify(policy),
		options: { conversationId: '={{ $json.from }}', ...options },
	});
	return post(flow, 'Pay', '/credits', ['Guard', ALLOW]);
}

/** The same, but what the guard asks about goes to Slack, and is paid once approved. */
export function reviewedCreditFlow(budget: number) {
	const settings = {
		credentials: ['holdpointSlackApi'],
		after: ['Guard', ASK] as [string, number],
	};
	return creditFlow(budget)
		.add('Handoff', 'holdpoint.humanHandoff', { slackChannel: '#support' }, settings)
		.connect('Handoff', 'Pay', { output: APPROVED });
}

/** Posts each event to `path`. */
export function eventFlow(path: string, events: readonly string[] = EVENT_TYPES) {
	return post(
		new WorkflowBuilder().add('Trigger', 'holdpoint.reviewTrigger', { events }),
		'Tell',
		path,
	);
}

/** Counts a failed attempt in the conversation `from`. */
export function counterFlow() {
	return new WorkflowBuilder()
		.webhook()
		.add('Counter', 'holdpoint.attemptsCounter', { conversationId: '={{ $json.body.from }}' });
}
