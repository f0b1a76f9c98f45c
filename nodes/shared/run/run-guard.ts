import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import type { GuardName } from '../../../lib/core/types/verdict';
import { lazily } from '../../../lib/core/values/lazily';
import { onlyOnce, shutFirstOutput } from '../engine/node-settings';
import type { Guard } from '../guard';

/** n8n loads every node's class when it starts, so what only a run needs is loaded by the first run. */
const judging = lazily(() => import('./judge-items.js'));

/**
 * Judges, stamps, logs and routes every item. A SettingsError fails the node, unless it is set to
 * continue; any other error stops that item. What is thrown ends the run, whatever On Error says.
 */
export function runGuard<Name extends GuardName>(
	context: IExecuteFunctions,
	guard: Guard<Name>,
): Promise<INodeExecutionData[][]> {
	shutFirstOutput(context);
	return onlyOnce(context, async () => await (await judging()).judgeItems(context, guard));
}
