// A guarded write with a person, and a trigger that reports every case.
import { WorkflowBuilder } from '../host/builder';
import { SHOP_URL } from '../stand-ins/stand-ins';

export const LIMIT = 100;

export const SOAK_EVENTS = ['case_opened', 'case_decided', 'decision_stuck'];

/** What the shop gets at /writes and /stops, and at /events. */
export interface Reports {
	batch: { id: string[]; signal: string[]; personTold: (boolean | null)[] };
	event: {
		id: string;
		event: string;
		link: string;
		conversationId: string;
		case: { id: string; signal: string };
	};
}

function post(flow: WorkflowBuilder, path: string): WorkflowBuilder {
	const body = { sendBody: true, specifyBody: 'json', jsonBody: '={{ JSON.stringify($json) }}' };
	const request = { method: 'POST', url: SHOP_URL + path, ...body };
	return flow.add(path, 'base.httpRequest', request, { typeVersion: 4.2 });
}

/** One request for all that leaves the guard together. */
function postBatch(flow: WorkflowBuilder, path: string, output: number): WorkflowBuilder {
	const names = ['id', 'holdpoint.signal', 'holdpoint.details.personTold'];
	const fieldToAggregate = names.map((name) => ({ fieldToAggregate: name }));
	const fields = { fieldsToAggregate: { fieldToAggregate }, options: { keepMissing: true } };
	flow.add(`Gather ${path}`, 'base.aggregate', fields, { after: ['Guard', output] });
	return post(flow, path);
}

export function guardedWrite(): WorkflowBuilder {
	const amount = { field: 'args.amount', limit: LIMIT };
	const policy = { actions: [{ name: 'credit', effect: 'write', reversible: true, amount }] };
	const id = '={{ $json.id }}';
	const flow = new WorkflowBuilder('Soak')
		.webhookItems({ options: { responseData: '={{ $execution.id }}' } })
		.add('Guard', 'holdpoint.actionGuard', {
			source: 'json',
			policyJson: JSON.stringify(policy),
			options: { conversationId: id, idempotencyKey: id },
		})
		.attach('Guard', 'ai_tool', 'Person', 'holdpoint.humanHandoff', {
			mode: 'reviewer',
			channels: ['trigger'],
		});
	return postBatch(postBatch(flow, '/writes', 0), '/stops', 1);
}

export function caseEvents(): WorkflowBuilder {
	const flow = new WorkflowBuilder('Events');
	return post(flow.add('Trigger', 'holdpoint.reviewTrigger', { events: SOAK_EVENTS }), '/events');
}
