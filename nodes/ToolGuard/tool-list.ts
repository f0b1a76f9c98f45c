// The form's list of connected tools.
import type {
	ILoadOptionsFunctions,
	INodeListSearchResult,
	ISupplyDataFunctions,
} from 'n8n-workflow';
import { type ListedTool, listedTools, noteTools } from '../../lib/records/tool-calls/tool-lists';
import { instanceStore } from '../../lib/store/instance';

/** The editor evaluates this before it asks for the list. The server would not know which node asks. */
export const GUARD_KEY = '={{ $workflow.id }}/{{ $nodeId }}';

/** The agent does not wait for this, and does not mind if it fails. */
export function noteConnectedTools(
	context: ISupplyDataFunctions,
	tools: readonly ListedTool[],
): void {
	const key = `${context.getWorkflow().id}/${context.getNode().id}`;
	instanceStore()
		.then((db) => noteTools(db, key, tools, Date.now()))
		.catch(() => undefined);
}

export async function connectedTools(
	this: ILoadOptionsFunctions,
	filter = '',
): Promise<INodeListSearchResult> {
	const key = this.getCurrentNodeParameter('guardKey');
	const tools = typeof key === 'string' ? await listedTools(await instanceStore(), key) : [];
	return {
		results: tools
			.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()))
			.map(({ name, description }) => ({ name, value: name, description })),
	};
}
