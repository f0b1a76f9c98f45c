// Human Handoff as an agent's own way to ask for a person.
import { type IExecuteFunctions, type INodeExecutionData, nodeNameToToolName } from 'n8n-workflow';
import { SAY } from '../../lib/core/languages';
import { masked } from '../../lib/core/privacy/mask';
import { shorten } from '../../lib/core/text/shorten';
import { MAX_FIELD_LENGTH } from '../../lib/records/cases/limits';
import { commonRequest } from '../../lib/records/tool-calls/callers';
import { agentInput } from '../shared/agent/agent-input';
import { quietly } from '../shared/engine/parameters';
import { sendCase } from './sub-node-case';

export async function runAsTool(subNode: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const words = quietly((index) => subNode.getNodeParameter('agentReason', index), 0) ?? '';
	const { context, trails } = await agentInput(subNode);
	const request = commonRequest(trails.map((trail) => trail.request));
	const say = SAY[request.language].toolCalls;
	const fields = context.getInputData().map(({ json }) => json);

	const judgement = await sendCase(context, {
		request,
		earlier: (trails.length === 1 && trails[0]?.earlier) || [],
		cause: { stops: [] },
		why: say.escalated(masked(shorten(words, MAX_FIELD_LENGTH), request.maskedFields, fields)),
		ownTool: nodeNameToToolName(subNode.getNode()),
	});
	const { caseId, whenBack } = judgement.details;
	const json =
		judgement.outcome === 'handed_off'
			? { handedOff: true, caseId, message: say.handedOff, tellCustomer: whenBack }
			: { handedOff: false, error: say.notHandedOff };
	return [[{ json, pairedItem: { item: 0 } }]];
}
