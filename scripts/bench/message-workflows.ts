// One customer's message, and workflows that pass it on: five guards, and five of n8n's own nodes.
import type { Stamp } from '../../lib/core/types/verdict';
import { WorkflowBuilder } from '../host/builder';
import type { LiveWorkflow } from '../host/live-workflow';
import { requireSame, timed } from './comparison';
import { FIVE_RULES, policyJson } from './refund-rules';

const field = (name: string): string => `={{ $json.body.${name} }}`;

const GUARDS: [type: string, parameters: object, settings?: object][] = [
	[
		'conversationGate',
		{ conversationId: field('conversation'), question: field('text'), messageId: field('id') },
	],
	['coverageGate', { question: field('text'), passagesFrom: 'field', passages: field('passages') }],
	[
		'actionGuard',
		{
			source: 'json',
			policyJson: JSON.stringify(policyJson(FIVE_RULES)),
			argsField: 'body.args',
			facts: {
				fact: ['paid', 'status', 'accountDays', 'refunds'].map((name) => ({
					name,
					value: field(name),
				})),
			},
		},
	],
	['answerCheck', { answer: field('answer') }],
	['attemptsCounter', { reply: field('answer') }],
];

export const GUARD_COUNT = GUARDS.length;

/**
 * It carries what a search and a model would have added, so that neither is in the timing. Each is about
 * another order, or a long conversation would be stopped for going round in circles.
 */
export function customerMessage(number: number, conversation = `customer-${number}`): object {
	return {
		id: `message-${number}`,
		conversation,
		text: `How long does the refund of A${number} take to reach my card?`,
		passages: [
			`The refund of A${number} takes 5 business days to reach your card. We write when it is sent.`,
			'Orders over $50 ship free. Delivery takes 3 business days.',
			'You can return an unused item within 30 days of delivery.',
		],
		answer: `The refund of A${number} takes 5 business days to reach your card.`,
		args: { order: `A${number}`, amount: 40 },
		paid: 120,
		status: 'returned',
		accountDays: 400,
		refunds: 1,
	};
}

/** A last No-Op gives the reply, which shows that the message came through every node. */
function chain(name: string, steps: typeof GUARDS, prefix: string): WorkflowBuilder {
	const flow = new WorkflowBuilder(name).webhook({ responseMode: 'lastNode' });
	for (const [index, [type, parameters, settings]] of steps.entries()) {
		flow.add(`${type} ${index + 1}`, `${prefix}.${type}`, parameters, settings);
	}
	return flow.add('Reply', 'base.noOp');
}

export function fiveGuards(): WorkflowBuilder {
	return chain('Five guards', GUARDS, 'holdpoint');
}

export function fiveNoOps(): WorkflowBuilder {
	return chain(
		'Five No-Ops',
		GUARDS.map(() => ['noOp', {}]),
		'base',
	);
}

/** They evaluate the guards' expressions and nothing else, which shows n8n's share of the guards' time. */
export function fiveEdits(): WorkflowBuilder {
	const steps = GUARDS.map(([, parameters]): (typeof GUARDS)[number] => {
		const expressions = JSON.stringify(parameters).match(/=\{\{.+?\}\}/g) ?? [];
		const assignments = expressions.map((value, at) => ({
			name: `read${at}`,
			type: 'string',
			value,
		}));
		return [
			'set',
			{ assignments: { assignments }, includeOtherFields: true },
			{ typeVersion: 3.4 },
		];
	});
	return chain('Five Edit Fields', steps, 'base');
}

/** Milliseconds from request to reply, for a message that came out whole with that many passes. */
export async function timeMessage(
	workflow: LiveWorkflow,
	body: object,
	passes: number,
): Promise<number> {
	const [ms, reply] = await timed(() => workflow.call(body));
	const { body: passed, holdpoint } = reply.body as { body?: object; holdpoint?: Stamp };
	const given = holdpoint ? [...holdpoint.earlier, holdpoint] : [];
	requireSame(`What left "${workflow.saved.name}" and what entered`, passed, body);
	requireSame('Passes and guards', given.filter((one) => !one.stopped).length, passes);
	return ms;
}
