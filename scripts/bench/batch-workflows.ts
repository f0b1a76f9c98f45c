// Three workflows that put the same five rules to a batch of refunds.
import { WorkflowBuilder } from '../host/builder';
import type { Execution } from '../host/execution';
import { type Condition, FIVE_RULES, makeRefunds, type Outcome, policyJson } from './refund-rules';

export const BATCH_SIZE = 10_000;

export type Labelled = [id: number, outcome: Outcome];

export interface Contender {
	flow: WorkflowBuilder;
	/** The nodes that do the work. */
	nodes: string[];
	outcomesOf(execution: Execution): Labelled[];
}

/** The model's proposal is under `args`, and the item's other fields are the facts. */
export function batchItems(): object[] {
	return makeRefunds(BATCH_SIZE).map(({ args: { order, amount }, facts }, id) => {
		const { paid, status, accountDays, refunds } = facts;
		return { id, args: { order, amount }, paid, status, accountDays, refunds };
	});
}

const inItem = (field: string): string => field.replace(/^facts\./, '');

/** It replies when the execution is over and saved, with no body. */
function start(name: string): WorkflowBuilder {
	return new WorkflowBuilder(name).webhookItems({
		responseMode: 'lastNode',
		responseData: 'noData',
	});
}

function leftBy(execution: Execution, node: string, output: number, outcome: Outcome): Labelled[] {
	return execution.items<{ id: number }>(node, output).map(({ id }) => [id, outcome]);
}

export function actionGuard(): Contender {
	const policy = JSON.stringify(policyJson(FIVE_RULES));
	const parameters = { source: 'json', policyJson: policy, argsField: 'args' };
	return {
		flow: start('Action Guard').add('Guard', 'holdpoint.actionGuard', parameters),
		nodes: ['Guard'],
		outcomesOf: (execution) =>
			[0, 1]
				.flatMap((output) =>
					execution.items<{ id: number; holdpoint: { outcome: Outcome } }>('Guard', output),
				)
				.map(({ id, holdpoint }) => [id, holdpoint.outcome]),
	};
}

function asJavaScript({ field, is, value, otherField }: Condition): string {
	const operator = is === 'equals' ? '===' : is === 'lessThan' ? '<' : '>';
	const right = otherField ? `json.${inItem(otherField)}` : JSON.stringify(value);
	return `json.${inItem(field)} ${operator} ${right}`;
}

/** It runs once for all items, labels them in place, and neither routes nor logs. */
export function codeNode(): Contender {
	const tests = FIVE_RULES.map(({ when, then }) => `${asJavaScript(when[0]!)} ? '${then}' : `);
	const jsCode = `const all = $input.all();
for (const { json } of all) json.outcome = ${tests.join('')}'allow';
return all;`;
	return {
		flow: start('Code').add('Code', 'base.code', { jsCode }, { typeVersion: 2 }),
		nodes: ['Code'],
		outcomesOf: (execution) =>
			execution
				.items<{ id: number; outcome: Outcome }>('Code')
				.map(({ id, outcome }) => [id, outcome]),
	};
}

function asIfParameters({ field, is, value, otherField }: Condition): object {
	const condition = {
		id: field,
		leftValue: `={{ $json.${inItem(field)} }}`,
		rightValue: otherField ? `={{ $json.${inItem(otherField)} }}` : value,
		operator:
			is === 'equals'
				? { type: 'string', operation: 'equals' }
				: { type: 'number', operation: is === 'lessThan' ? 'lt' : 'gt' },
	};
	const options = { caseSensitive: true, leftValue: '', typeValidation: 'strict', version: 2 };
	return { conditions: { options, conditions: [condition], combinator: 'and' }, options: {} };
}

/** A chain, in which an item that one rule stops is spared the rest. */
export function ifNodes(): Contender {
	const flow = start('If');
	let after: [string, number] = ['Items', 0];
	for (const { name, when } of FIVE_RULES) {
		flow.add(name, 'base.if', asIfParameters(when[0]!), { typeVersion: 2.2, after });
		after = [name, 1];
	}
	return {
		flow,
		nodes: FIVE_RULES.map(({ name }) => name),
		outcomesOf: (execution) => [
			...FIVE_RULES.flatMap(({ name, then }) => leftBy(execution, name, 0, then)),
			...leftBy(execution, ...after, 'allow'),
		],
	};
}
