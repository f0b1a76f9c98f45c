// An allow uses up its key and its budget before the write runs. If that fails, they are given back.
import type { IExecuteFunctions, INodeExecutionData, NodeTypeAndVersion } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import type { Charge } from '../../lib/core/types/proposal';
import type { Stamp } from '../../lib/core/types/verdict';
import { giveBack } from '../../lib/records/actions/budgets';
import { instanceStore } from '../../lib/store/instance';
import { notActedOn } from '../shared/engine/failed-write';
import { hooksOf } from '../shared/engine/hooks';
import { failureOf } from '../shared/engine/node-failure';
import { nodesAfter } from '../shared/engine/paths';
import { GO_ON, STOPPED } from '../shared/guard';

interface Spent {
	charge: Charge;
	at: number;
}

/** By the item's place in the guard's input. */
export type Spending = Map<number, Spent>;

/** By the execution's hooks, the guard's name and the verdict's ID. A loop adds one handler. */
const watches = new WeakMap<object, Map<string, Map<unknown, Spent>>>();

export function giveBackOnFailure(
	context: IExecuteFunctions,
	allowed: INodeExecutionData[],
	spending: Spending,
): void {
	const hooks = hooksOf(context);
	if (!hooks || spending.size === 0) return;
	const guard = context.getNode().name;
	const byGuard = watches.get(hooks) ?? new Map<string, Map<unknown, Spent>>();
	const known = byGuard.get(guard);
	const spent = known ?? new Map<unknown, Spent>();
	for (const { json, pairedItem } of allowed) {
		const one = spending.get((pairedItem as { item: number }).item);
		if (one) spent.set((json.holdpoint as Stamp).id, one);
	}
	if (known) return;
	watches.set(hooks, byGuard.set(guard, spent));

	const after = (output: number): NodeTypeAndVersion[] => nodesAfter(context, guard, output);
	hooks.addHandler('nodeExecuteAfter', async (node, task) => {
		try {
			if (failureOf(task, true) === undefined) return;
			const sending = after(STOPPED).map(({ name }) => name);
			const own = after(GO_ON).filter(({ name }) => !sending.includes(name));
			for (const id of await notActedOn(context, { guard, after: own }, node, task)) {
				const one = spent.get(id);
				if (one && spent.delete(id)) await giveBack(await instanceStore(), one.charge, one.at);
			}
		} catch (error) {
			context.logger.warn(`"${guard}" could not give a key back. ${messageOf(error)}`);
		}
	});
}
