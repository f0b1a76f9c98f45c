// What every guard in the main flow shows on the canvas.
import {
	type ExpressionString,
	type INodeInputConfiguration,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { GUARD_VERSION } from '../../lib/core/types/verdict';

/**
 * Version 1 stays declared, with its count of outputs. Otherwise the editor would erase the form of
 * a node that was saved at it, and drop its wires. It refuses to run: see `runGuard`.
 */
export const GUARD_VERSIONS = [1, GUARD_VERSION];

/** It has no maxConnections: n8n would add those of all tool inputs up, and apply the sum to each. */
export const PERSON_INPUT: INodeInputConfiguration = {
	type: NodeConnectionTypes.AiTool,
	displayName: 'Person',
	required: false,
	filter: { nodes: ['n8n-nodes-holdpoint.humanHandoff'] },
};

/**
 * An input for tools, before Person. Under every tool input, the editor's plus offers what the first
 * filter lets through. Without one here that would be Person's, and no tool could be added.
 */
export function toolsInput(displayName: string, required: boolean): INodeInputConfiguration {
	const filter = { excludedNodes: ['n8n-nodes-holdpoint.toolGuard'] };
	return { type: NodeConnectionTypes.AiTool, displayName, required, filter };
}

function outputsNamed(names: string[]): string {
	// The spaces keep "}}" out of the expression.
	return JSON.stringify(
		names.map((displayName) => ({ type: NodeConnectionTypes.Main, displayName })),
		null,
		1,
	);
}

/** `last` is one more output, which is there only `when` an expression holds. */
export function guardOutputs(
	names: string[],
	namesInVersion1: string[],
	last?: { name: string; when: string },
): ExpressionString {
	const longer = last ? `${last.when} ? ${outputsNamed([...names, last.name])} : ` : '';
	return `={{ $nodeVersion === 1 ? ${outputsNamed(namesInVersion1)} : ${longer}${outputsNamed(names)} }}`;
}
