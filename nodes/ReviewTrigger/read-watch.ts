import { type ITriggerFunctions, NodeOperationError } from 'n8n-workflow';
import { installedLanguage, readLanguage } from '../../lib/core/language';
import { MINUTE_MS } from '../../lib/core/time/units';
import { EVENT_TYPES } from '../../lib/core/types/event';
import { fingerprint } from '../../lib/core/values/fingerprint';
import { newId } from '../../lib/core/values/new-id';
import { readText } from '../../lib/core/values/read-text';
import type { Watch } from '../../lib/desk/metrics/watcher';
import { MAX_DURATION_MS } from '../../lib/records/conversations/limits';

function readScope(context: ITriggerFunctions, takesActions: boolean): string | undefined {
	const name = takesActions ? 'actionScope' : 'options.scope';
	const scope = readText(context.getNodeParameter(name, ''));
	// An expression that comes out empty must not mean every scope.
	const typed = readText(context.getNodeParameter(name, '', { rawExpressions: true }));
	if (scope !== undefined || (!takesActions && typed === undefined)) return scope;
	throw new NodeOperationError(
		context.getNode(),
		`Fill in "Scope", or this workflow would take every agent's ${takesActions ? 'approved actions' : 'events'}.`,
	);
}

function readMinutes(context: ITriggerFunctions, name: string, label: string): number {
	// n8n leaves out the minutes of an event that is not chosen, and nothing uses them then.
	const milliseconds = Math.round(Number(context.getNodeParameter(name, 1)) * MINUTE_MS);
	if (milliseconds > 0 && milliseconds <= MAX_DURATION_MS) return milliseconds;
	throw new NodeOperationError(
		context.getNode(),
		`"${label}" must be a number above 0 and at most ${MAX_DURATION_MS / MINUTE_MS}.`,
	);
}

export function readWatch(context: ITriggerFunctions): Watch {
	const node = context.getNode();
	const events = context.getNodeParameter('events', []) as string[];
	const types = EVENT_TYPES.filter((type) => events.includes(type));
	if (types.length === 0) throw new NodeOperationError(node, 'Choose at least one of "Events".');
	return {
		// A test listens under an ID of its own, so that it takes nothing from the published workflow.
		id:
			context.getMode() === 'manual'
				? newId()
				: fingerprint([context.getWorkflow().id, node.id]).slice(0, 12),
		types,
		scope: readScope(context, types.includes('action_approved')),
		language:
			readLanguage(context.getNodeParameter('options.language', '')) ?? installedLanguage() ?? 'en',
		deadlineWarningMs: readMinutes(context, 'deadlineMinutes', 'Minutes Before the Deadline'),
		stalledAfterMs: readMinutes(context, 'stalledMinutes', 'Minutes Without a Change of State'),
		unansweredAfterMs: readMinutes(context, 'unansweredMinutes', 'Minutes Without a Reply'),
	};
}
