import type { IExecuteFunctions } from 'n8n-workflow';
import { type Fields, isFields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import type { Account } from '../../lib/records/cases/account/brief';
import { causeOf, failedAnswer } from '../../lib/records/cases/account/cause';
import { withoutPayload } from '../../lib/sources/providers/read-payload';
import { agentCallsReader } from '../shared/agent/agent-calls';
import { AI_AGENT, type Ancestry } from '../shared/engine/ancestry';
import type { Trail } from '../shared/request/trail';

/** Gathers what is known of an item: its verdicts, the agent's calls and the agent's own output. */
export function accountReader(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): (index: number, trail: Trail, fields: Fields) => Promise<Account> {
	const agents = ancestry.thatRan((node) => node.type === AI_AGENT && !node.disabled);
	const actionGuards = ancestry.thatRan(
		(node) => node.type.endsWith('.actionGuard') && !node.disabled,
	);
	const readCalls = agentCallsReader(context, ancestry);

	return async (index, { request, earlier }, fields) => {
		const outputs = agents.map((agent) => ancestry.itemFrom(agent, index)?.json).filter(isFields);
		const cause = causeOf(earlier);
		const written = failedAnswer(cause).heldBack ?? fields.output ?? outputs.at(-1)?.output;

		// With its pairing lost, an item that was denied would look like any other.
		const untraced = actionGuards.some(
			(guard) => !earlier.some((verdict) => verdict.node === guard.name),
		);
		const claimsDenial = isFields(fields.holdpoint) && fields.holdpoint.outcome === 'deny';
		if ((cause.stops.length === 0 && untraced) || claimsDenial) cause.barred ??= 'unchecked';

		const isAction = cause.proposal !== undefined && typeof written === 'object';
		const draft =
			written === undefined || written === null || isAction ? undefined : textOf(written);
		const { calls } = await readCalls({ index, request });
		const shown = request.replyTo ? withoutPayload(fields) : fields;
		return { request, earlier, cause, fields: shown, draft, calls };
	};
}
