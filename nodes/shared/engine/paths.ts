// What a node's outputs lead to.
import type { IExecuteFunctions, NodeTypeAndVersion } from 'n8n-workflow';
import { CHAT_TRIGGER } from './ancestry';
import { wiresFrom } from './wiring';

const ANSWERING = ['n8n-nodes-base.respondToWebhook', '@n8n/n8n-nodes-langchain.chat'];
const PLUMBING = [
	'aggregate',
	'dateTime',
	'filter',
	'if',
	'limit',
	'markdown',
	'merge',
	'noOp',
	'removeDuplicates',
	'renameKeys',
	'set',
	'sort',
	'splitInBatches',
	'splitOut',
	'switch',
	'wait',
].map((name) => `n8n-nodes-base.${name}`);

export function isOurs({ type }: Pick<NodeTypeAndVersion, 'type'>): boolean {
	return type.includes('holdpoint.');
}

/** Whether a node may change anything outside the run: write, or send. */
export function acts(node: NodeTypeAndVersion): boolean {
	const { type, disabled } = node;
	return !disabled && !isOurs(node) && !PLUMBING.includes(type) && !ANSWERING.includes(type);
}

/** The nodes that an item passes before this one. In a loop, n8n also counts those that follow it. */
export function nodesBefore(context: IExecuteFunctions, name: string): Set<string> {
	const parents = context.getParentNodes(name).map((node) => node.name);
	const children = new Set(context.getChildNodes(name).map((node) => node.name));
	const before = new Set(parents.filter((one) => !children.has(one)));
	const isFed = (one: string): boolean =>
		context.getParentNodes(one, { depth: 1 }).some((node) => before.has(node.name));
	// Round the loop from where it is entered, until this node is next.
	let left = parents.filter((one) => children.has(one) && one !== name);
	while (left.length > 0 && !isFed(name)) {
		const next = left.filter(isFed);
		if (next.length === 0) break;
		for (const one of next) before.add(one);
		left = left.filter((one) => !before.has(one));
	}
	return before;
}

/** The nodes that one output leads to, with their parameters. A loop is not followed round. */
export function nodesAfter(
	context: IExecuteFunctions,
	name: string,
	output: number,
): NodeTypeAndVersion[] {
	const wires = wiresFrom(context, name) ?? [];
	const reached = new Set(wires.filter((wire) => wire.output === output).map(({ to }) => to));
	if (reached.size === 0) return [];
	const after = context.getChildNodes(name, { includeNodeParameters: true });
	const before = nodesBefore(context, name).add(name);
	for (const from of reached) {
		if (before.has(from)) reached.delete(from);
		else for (const { to } of wiresFrom(context, from) ?? []) if (!before.has(to)) reached.add(to);
	}
	return after.filter((node) => reached.has(node.name));
}

/** Whether what leaves by these outputs can reach the customer after the caller has had its answer. */
export function writesLater(context: IExecuteFunctions, name: string, outputs: number[]): boolean {
	const lookUp = context.getWorkflowDataProxy(0).$ as (name: string) => { isExecuted: boolean };
	const isChat = context
		.getParentNodes(name)
		.some((node) => node.type === CHAT_TRIGGER && lookUp(node.name).isExecuted);
	return !isChat && outputs.some((output) => nodesAfter(context, name, output).some(acts));
}
