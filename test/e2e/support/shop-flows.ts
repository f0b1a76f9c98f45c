// Small workflows for the tests of queue mode and of faults.
import { EVENT_TYPES } from '../../../lib/core/types/event';
import { WorkflowBuilder } from './harness';
import { addPerson, addPost } from './person-flows';

const credit = { name: 'credit', effect: 'write', reversible: true };

const post = (flow: WorkflowBuilder, name: string, path: string) =>
	addPost(flow, name, path, '$json');

/** Pays each item's `amount` to /credits, up to 100 each and `budget` a day. */
export function creditFlow(budget: number, options: object = {}) {
	const amount = { field: 'args.amount', limit: 100 };
	const policy = { actions: [{ ...credit, amount, budgets: [{ per: 'day', sum: budget }] }] };
	const flow = new WorkflowBuilder().webhookItems().add('Guard', 'holdpoint.actionGuard', {
		source: 'json',
		policyJson: JSON.stringify(policy),
		options: { conversationId: '={{ $json.from }}', ...options },
	});
	return post(flow, 'Pay', '/credits');
}

/** The same, but what the guard asks about goes to Slack, and is paid once approved. */
export function reviewedCreditFlow(budget: number) {
	return addPerson(creditFlow(budget), 'Guard');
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
	return new WorkflowBuilder().webhook().add('Counter', 'holdpoint.attemptsCounter', {
		operation: 'recordFailure',
		conversationId: '={{ $json.body.from }}',
	});
}
