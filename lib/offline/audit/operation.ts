// The operation that a node runs. An export leaves out a value that is at its default.
import { fixedText, type WorkflowNode } from '../workflows/workflow';
import DEFAULT_OPERATIONS from './default-operations.json';

export interface Operation {
	resource: string;
	/** Undefined where it is an expression, or where the default is not known. */
	operation: string | undefined;
}

interface Defaults {
	since: number;
	/** Each resource with its default operation. The default resource comes first. */
	pairs: string[][];
}

/** default-operations.json is written from n8n's node descriptions by test/e2e/audit.test.ts. */
const DEFAULTS = new Map<string, Defaults[]>();
for (const [node, pairs] of Object.entries(DEFAULT_OPERATIONS)) {
	const [key = '', since] = node.split(' ');
	const defaults = { since: Number(since), pairs: pairs.split(' ').map((pair) => pair.split(':')) };
	DEFAULTS.set(key, [...(DEFAULTS.get(key) ?? []), defaults]);
}

export function hasOperations(key: string): boolean {
	return DEFAULTS.has(key);
}

export function operationOf(key: string, { version, parameters }: WorkflowNode): Operation {
	const { pairs = [] } =
		DEFAULTS.get(key)?.findLast(
			({ since }) => since <= version && Math.floor(since) === Math.floor(version),
		) ?? {};
	const resource = fixedText(parameters.resource, pairs[0]?.[0]);
	// Discord is the one node whose operations depend on how it signs in.
	const isDiscordWebhook =
		key === 'discord' && (parameters.authentication === 'webhook' || version < 2);
	if (isDiscordWebhook) return { resource: '', operation: 'sendLegacy' };
	const [, fallback] = pairs.find(([name]) => name === resource) ?? [];
	return {
		resource: resource ?? '',
		operation: fixedText(parameters.operation, fallback) || undefined,
	};
}
