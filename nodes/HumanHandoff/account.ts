import type { IExecuteFunctions } from 'n8n-workflow';
import { isFields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import type { Account } from '../../lib/records/cases/brief';
import { causeOf } from '../../lib/records/cases/cause';
import { believedCalls, readAgentSteps } from '../../lib/records/tool-calls/agent-steps';
import { toolCallsOf } from '../../lib/records/tool-calls/log';
import { instanceStore } from '../../lib/store/instance';
import { AI_AGENT } from '../shared/ancestry';
import type { Trail, TrailFinder } from '../shared/trail';

/** Gathers what is known of an item: its verdicts, Tool Guard's log and the agent's own output. */
export function accountReader(
	context: IExecuteFunctions,
	trails: TrailFinder,
): (itemIndex: number, trail: Trail) => Promise<Account> {
	const { ancestry } = trails;
	const agents = ancestry.thatRan((node) => node.type === AI_AGENT && !node.disabled);
	const actionGuards = ancestry.thatRan(
		(node) => node.type.endsWith('.actionGuard') && !node.disabled,
	);

	return async (itemIndex, { request, earlier }) => {
		const fields = context.getInputData()[itemIndex]?.json ?? {};
		const outputs = agents
			.map((agent) => ancestry.itemFrom(agent, itemIndex)?.json)
			.filter(isFields);
		const reported = (outputs.length > 0 ? outputs : [fields]).flatMap(
			(output) => readAgentSteps(output) ?? [],
		);
		const logged = await instanceStore()
			.then((db) => toolCallsOf(db, request.id))
			.catch(() => []);
		const written = fields.output ?? outputs.at(-1)?.output;

		// With its pairing lost, an item that was denied would look like any other.
		const cause = causeOf(earlier);
		const untraced = actionGuards.some(
			(guard) => !earlier.some((verdict) => verdict.node === guard.name),
		);
		const claimsDenial = isFields(fields.holdpoint) && fields.holdpoint.outcome === 'deny';
		if ((cause.stops.length === 0 && untraced) || claimsDenial) cause.barred ??= 'unchecked';

		const isAction = cause.proposal !== undefined && typeof written === 'object';
		const draft =
			written === undefined || written === null || isAction ? undefined : textOf(written);
		return { request, earlier, cause, fields, draft, calls: believedCalls(logged, reported) };
	};
}
