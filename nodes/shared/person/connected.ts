// Whom a guard can tell.
import { type IExecuteFunctions, NodeConnectionTypes, type NodeTypeAndVersion } from 'n8n-workflow';
import { nodesAfter } from '../engine/paths';
import { STOPPED } from '../guard';

function isHandoff({ type, disabled }: NodeTypeAndVersion): boolean {
	return type.endsWith('.humanHandoff') && !disabled;
}

export function personOf(context: IExecuteFunctions): NodeTypeAndVersion | undefined {
	const direct = { connectionType: NodeConnectionTypes.AiTool, depth: 1 };
	return context.getParentNodes(context.getNode().name, direct).find(isHandoff);
}

/** Whether an enabled Human Handoff is on this guard's Person input. */
export function hasPerson(context: IExecuteFunctions): boolean {
	return personOf(context) !== undefined;
}

/** Whether Stopped leads to a Human Handoff step. */
export function handoffFollows(context: IExecuteFunctions): boolean {
	return nodesAfter(context, context.getNode().name, STOPPED).some(isHandoff);
}
