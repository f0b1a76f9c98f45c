// A guarded write with a person, and a trigger that reports every case.
import { WorkflowBuilder } from '../host/builder';
import { SHOP_URL } from '../stand-ins/stand-ins';

export const LIMIT = 100;

function post(
	flow: WorkflowBuilder,
	path: string,
	body: string,
	after: [string, number],
): WorkflowBuilder {
	const jsonBody = `={{ JSON.stringify(${body}) }}`;
	const request = {
		method: 'POST',
		url: SHOP_URL + path,
		sendBody: true,
		specifyBody: 'json',
		jsonBody,
	};
	return flow.add(path, 'base.httpRequest', request, { typeVersion: 4.2, after });
}

export function guardedWrite(): WorkflowBuilder {
	const amount = { field: 'args.amount', limit: LIMIT };
	const policy = { actions: [{ name: 'credit', effect: 'write', reversible: true, amount }] };
	const id = '={{ $json.body.id }}';
	const flow = new WorkflowBuilder('Soak')
		.webhook()
		.add('Guard', 'holdpoint.actionGuard', {
			source: 'json',
			policyJson: JSON.stringify(policy),
			argsField: 'body',
			options: { conversationId: id, idempotencyKey: id },
		})
		.attach('Guard', 'ai_tool', 'Person', 'holdpoint.humanHandoff', {
			mode: 'reviewer',
			channels: ['trigger'],
		});
	post(flow, '/writes', '$json.body', ['Guard', 0]);
	return post(flow, '/stops', '{ id: $json.body.id, signal: $json.holdpoint.signal }', [
		'Guard',
		1,
	]);
}

export function caseEvents(): WorkflowBuilder {
	const events = ['case_opened', 'case_decided', 'decision_stuck'];
	const flow = new WorkflowBuilder('Events').add('Trigger', 'holdpoint.reviewTrigger', { events });
	const body = '{ event: $json.event, id: $json.conversationId, link: $json.link }';
	return post(flow, '/events', body, ['Trigger', 0]);
}
