// Every guard under every mix of n8n's node settings, side by side in one workflow.
import type { NodeSettings } from '../../../scripts/host/builder';
import { WorkflowBuilder } from './harness';

const options = { segment: "={{ $json.broken ? $('No Such Node').item.json.x : 'a' }}" };
const budgets = [{ per: 'day', sum: 60 }];
const credit = {
	name: 'credit',
	effect: 'write',
	reversible: true,
	amount: { field: 'args.amount', limit: 50 },
	budgets,
};

/** Each stops `STOPPED_ITEM`, and throws on an item that is `broken`. */
export const GUARDS = {
	actionGuard: {
		source: 'json',
		policyJson: JSON.stringify({ actions: [credit] }),
		actionName: 'credit',
		argsField: 'args',
		options,
	},
	answerCheck: {
		checks: ['contract'],
		contractFields: { field: [{ name: 'total', type: 'number' }] },
		options,
	},
	attemptsCounter: { options },
	conversationGate: { options },
	coverageGate: {
		question: 'What is the warranty on dog collars?',
		passagesFrom: 'field',
		passages: '={{ ["We accept credit cards."] }}',
		options,
	},
	enforcedSelection: { list: 'Billing\nSales', options },
};

export const STOPPED_ITEM = { output: 'Legal', args: { amount: 900 }, error: 'makes n8n retry' };

const ON_ERROR = ['stopWorkflow', 'continueRegularOutput', 'continueErrorOutput'] as const;
export const MIXES: NodeSettings[] = ON_ERROR.flatMap((onError) =>
	[0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
		onError,
		alwaysOutputData: !!(bits & 1),
		executeOnce: !!(bits & 2),
		retryOnFail: !!(bits & 4),
		maxTries: 2,
		waitBetweenTries: 1,
	})),
);

export function everyMix(guards: Record<string, object> = GUARDS) {
	const flow = new WorkflowBuilder().webhookItems();
	const names = Object.entries(guards).flatMap(([guard, form]) =>
		MIXES.map((mix, at) => {
			flow.add(`${guard} ${at}`, `holdpoint.${guard}`, form, { ...mix, after: 'Items' });
			return { name: `${guard} ${at}`, once: mix.executeOnce };
		}),
	);
	return { flow, names };
}
