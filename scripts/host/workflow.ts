// Workflow files: reading the examples, and changing a copy before it goes to n8n.
import { randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { IConnections, INode, IWorkflowSettings } from 'n8n-workflow';
import { CHECKOUT } from './cache';
import { PACKAGE_NAME } from './install';

export const WEBHOOK_TYPE = 'n8n-nodes-base.webhook';

export interface WorkflowFile {
	name: string;
	nodes: INode[];
	connections: IConnections;
	settings?: IWorkflowSettings;
	pinData?: Record<string, object[]>;
}

export interface WorkflowChanges {
	disable?: string[];
	onError?: Record<string, INode['onError']>;
	/** By node name, then by dotted path: `{ Guard: { 'options.language': 'pt' } }`. */
	parameters?: Record<string, Record<string, unknown>>;
	/** Any other change, made last. */
	edit?: (workflow: WorkflowFile) => void;
}

export function exampleNames(): string[] {
	const files = globSync('examples/*.json', { cwd: CHECKOUT });
	return files.map((file) => path.basename(file, '.json')).sort();
}

export function readExample(name: string): WorkflowFile {
	const file = path.join(CHECKOUT, 'examples', `${name}.json`);
	return JSON.parse(readFileSync(file, 'utf8')) as WorkflowFile;
}

export function nodeNamed(workflow: WorkflowFile, name: string): INode {
	const node = workflow.nodes.find((candidate) => candidate.name === name);
	if (node) return node;
	const names = workflow.nodes.map((candidate) => candidate.name).join(', ');
	throw new Error(`"${workflow.name}" has no node "${name}". It has: ${names}.`);
}

function setAt(target: object, dottedPath: string, value: unknown): void {
	const keys = dottedPath.split('.');
	const last = keys.pop()!;
	let holder = target as Record<string, unknown>;
	for (const key of keys) holder = (holder[key] ??= {}) as Record<string, unknown>;
	holder[last] = value;
}

export function withChanges(original: WorkflowFile, changes: WorkflowChanges): WorkflowFile {
	const workflow = structuredClone(original);
	for (const name of changes.disable ?? []) nodeNamed(workflow, name).disabled = true;
	for (const [name, mode] of Object.entries(changes.onError ?? {})) {
		nodeNamed(workflow, name).onError = mode;
	}
	for (const [name, values] of Object.entries(changes.parameters ?? {})) {
		for (const [dottedPath, value] of Object.entries(values)) {
			setAt(nodeNamed(workflow, name).parameters, dottedPath, value);
		}
	}
	changes.edit?.(workflow);
	return workflow;
}

/** Gives every webhook a path of its own, so that copies can be published side by side. */
export function withUniqueWebhooks(original: WorkflowFile): WorkflowFile {
	const workflow = structuredClone(original);
	const suffix = randomUUID().slice(0, 8);
	for (const node of workflow.nodes) {
		if (!node.webhookId && node.type !== WEBHOOK_TYPE && !node.type.startsWith(PACKAGE_NAME)) {
			continue;
		}
		node.webhookId = randomUUID();
		const ownPath = node.parameters.path;
		if (typeof ownPath === 'string' && ownPath) node.parameters.path = `${ownPath}-${suffix}`;
	}
	return workflow;
}
