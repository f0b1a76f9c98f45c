// An allow uses up its key and its budget before the write runs. If that fails, they are given back,
// or the key is marked as in doubt.
import type { IExecuteFunctions, INodeExecutionData, NodeTypeAndVersion } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import type { Charge } from '../../lib/core/types/proposal';
import type { Stamp } from '../../lib/core/types/verdict';
import { giveBack } from '../../lib/records/actions/budgets';
import { doubtKeys } from '../../lib/records/actions/idempotency';
import { instanceStore } from '../../lib/store/instance';
import { leftInDoubt, notActedOn } from '../shared/engine/failed-write';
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

/** For a guard that fails in the middle of a batch, so that none of its items leaves. */
export async function giveAllBack(context: IExecuteFunctions, spending: Spending): Promise<void> {
	try {
		for (const { charge, at } of spending.values())
			await giveBack(await instanceStore(), charge, at);
	} catch (error) {
		warn(context, error);
	}
}

function warn(context: IExecuteFunctions, error: unknown): void {
	context.logger.warn(`"${context.getNode().name}" could not give a key back. ${messageOf(error)}`);
}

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
			const [path, db] = [{ guard, after: own }, await instanceStore()];
			for (const id of await notActedOn(context, path, node, task)) {
				const one = spent.get(id);
				if (one && spent.delete(id)) await giveBack(db, one.charge, one.at);
			}
			const left = await leftInDoubt(context, path, node, task);
			const doubted = [...spent].filter(([id]) => left === 'all' || left.includes(id));
			await doubtKeys(
				db,
				doubted.map(([, { charge }]) => charge),
			);
		} catch (error) {
			warn(context, error);
		}
	});
}
