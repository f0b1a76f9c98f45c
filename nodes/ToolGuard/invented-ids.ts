import { identifiersIn } from '../../lib/checks/identifiers/find';
import { inventedIds } from '../../lib/checks/identifiers/invented';
import { type Caller, commonRequest } from '../../lib/records/tool-calls/callers';
import type { Judging } from '../../lib/records/tool-calls/judge';
import type { AgentInput } from '../shared/agent/agent-input';
import { givenToModel, hasFiles } from '../shared/agent/given-to-model';
import { nodeNamed } from '../shared/engine/agent-engine';
import { AI_AGENT } from '../shared/engine/ancestry';
import { rawParameter } from '../shared/engine/parameters';
import type { Connected } from './connected-tools';

/** None under the MCP Server Trigger, whose client has a conversation that is not seen here. */
export function inventedIdReader(
	{ context, agent }: AgentInput,
	{ tools }: Connected,
	callers: readonly Caller[],
): Judging['inventedIn'] {
	const model = nodeNamed(context, agent);
	const items = context.getInputData();
	const isOff = rawParameter(context, 'options.inventedIds') === 'allow';
	if (isOff || model?.type !== AI_AGENT || hasFiles(items)) return undefined;
	return async (args) => {
		if (identifiersIn(args).length === 0) return [];
		const input = [
			...items.map(({ json }) => json),
			...callers.map(({ facts, customerId }) => [facts, customerId]),
			...tools.map(({ description }) => description),
		];
		const request = commonRequest(callers.map((caller) => caller.request));
		const itemIndexes = [...items.keys()];
		return inventedIds(args, await givenToModel(context, model, request, { input, itemIndexes }));
	};
}
