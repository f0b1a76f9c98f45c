// What the common community nodes do. In the data, the first pattern that fits "resource: operation" counts.
import { fixedText, type WorkflowNode } from '../workflows/workflow';
import COMMUNITY_NODES from './community-nodes.json';
import type { NodeEffect } from './report';

const EFFECTS: Record<string, Omit<NodeEffect, 'operation'> | undefined> = {
	read: { effect: 'read' },
	write: { effect: 'write', kind: 'write' },
	chat: { effect: 'write', kind: 'send', isChat: true },
	unknown: { effect: 'unknown' },
	inert: undefined,
};

/** Forks keep the name under another scope, and n8n adds "Tool" to a node that an agent calls. */
const KNOWN = COMMUNITY_NODES.map(({ type, defaults, operations }) => ({
	type: new RegExp(`^(?:@[\\w-]+/)?${type}(?:Tool)?$`, 'i'),
	defaults: new Map(Object.entries<string | undefined>(defaults)),
	operations: operations.map(
		([pattern = '', effect = '']) => [new RegExp(pattern), effect] as const,
	),
}));

/** "send-text", "sendText" and "Send Text" are one operation. */
function spelled(name: string): string {
	return name
		.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
		.toLowerCase()
		.trim();
}

export function isCommunityNode({ key }: Pick<WorkflowNode, 'key'>): boolean {
	return KNOWN.some(({ type }) => type.test(key));
}

/** Undefined for an operation such as "typing…", which carries nothing that a model wrote. */
export function communityEffect({
	key,
	parameters,
}: Pick<WorkflowNode, 'key' | 'parameters'>): NodeEffect | undefined {
	const known = KNOWN.find(({ type }) => type.test(key));
	const resource = fixedText(parameters.resource, known?.defaults.keys().next().value);
	const operation = fixedText(parameters.operation, known?.defaults.get(resource ?? ''));
	if (!operation) return { effect: 'unknown', operation: 'operation not known before a run' };
	const label = `${spelled(resource ?? '')}: ${spelled(operation)}`;
	const [, effect = 'unknown'] = known?.operations.find(([pattern]) => pattern.test(label)) ?? [];
	const does = EFFECTS[effect];
	return does && { ...does, operation: resource ? `${resource}: ${operation}` : operation };
}
