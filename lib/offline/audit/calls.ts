// Ties each call of a sub-workflow to that workflow, where the export holds it.
import { readPath } from '../../core/values/field-path';
import { fixedText, type Workflow, type WorkflowNode } from '../workflows/workflow';
import { isAgent } from './agents';

export function entriesOf({ nodes }: Workflow): WorkflowNode[] {
	return nodes.filter(({ key, disabled }) => key === 'executeWorkflowTrigger' && !disabled);
}

export function linkCalls(workflows: Workflow[]): void {
	const byId = Map.groupBy(workflows, ({ id }) => id);
	const byName = Map.groupBy(workflows, ({ name }) => name);
	for (const caller of workflows) {
		for (const node of caller.nodes) {
			const { key, parameters } = node;
			if (key !== 'ai.toolWorkflow' && key !== 'executeWorkflow') continue;
			if (fixedText(parameters.source, 'database') !== 'database') continue;
			const written = readPath(parameters.workflowId, ['value']) ?? parameters.workflowId;
			const isItself =
				typeof written === 'string' && written.replaceAll(' ', '') === '={{$workflow.id}}';
			const id = fixedText(written);
			// A downloaded template has no ID, and its caller remembers the name that was picked.
			const name = fixedText(readPath(parameters.workflowId, ['cachedResultName']));
			const namesakes = (name ? byName.get(name) : undefined) ?? [];
			const unnumbered = namesakes.filter((one) => one.id === undefined);
			node.callees = isItself ? [caller] : id === undefined ? [] : (byId.get(id) ?? unnumbered);
		}
	}
}

/** Whether a sub-workflow, or one that it calls, has an agent, whose words may then come back. */
export function callsAgent({ callees }: WorkflowNode): boolean {
	const reached = new Set(callees);
	for (const { nodes } of reached) {
		if (nodes.some(isAgent)) return true;
		for (const callee of nodes.flatMap((node) => node.callees)) reached.add(callee);
	}
	return false;
}
