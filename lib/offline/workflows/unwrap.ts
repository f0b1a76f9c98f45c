// Finds the workflows in whatever n8n exported: one, a list, a selection, an API answer or a template.
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../core/errors';
import { type Fields, isFields } from '../../core/values/json';
import { MAX_EXPORT_BYTES, MAX_WORKFLOWS, MAX_WRAPPING } from './limits';
import { readWorkflow, type Workflow } from './workflow';

/** A template's outer `nodes` only lists node types, so a wrapper is looked into first. */
const WRAPPERS = ['workflow', 'workflows', 'workflowData', 'data', 'json'];

const UNNAMED = 'Unnamed workflow';

export function workflowsIn(exported: unknown): Workflow[] {
	return exportedWorkflows(exported).flatMap(({ json, workflow }) =>
		json.sameAsDraft === true ? [] : workflow,
	);
}

/** Each workflow with its JSON, whose nodes and connections are the export's own and no copies. */
export function exportedWorkflows(exported: unknown): { json: Fields; workflow: Workflow }[] {
	const found = unwrap(typeof exported === 'string' ? parsed(exported) : exported, 0);
	if (found.length === 0) throw new Error('It is an empty list, with no workflow in it.');
	if (found.length > MAX_WORKFLOWS) throw new Error(`It has more than ${MAX_WORKFLOWS} workflows.`);
	return found.map((json, index) => {
		const numbered = found.length > 1 ? `${UNNAMED} ${index + 1}` : UNNAMED;
		const name = typeof json.name === 'string' && json.name ? json.name : numbered;
		try {
			// n8n's database holds both as JSON text.
			const [nodes, connections] = [json.nodes, json.connections].map((part) =>
				typeof part === 'string' ? parsed(part) : part,
			);
			if (!Array.isArray(nodes)) throw new Error('Its "nodes" is not a list.');
			return { json, workflow: readWorkflow({ id: json.id, connections }, nodes, name) };
		} catch (error) {
			throw new Error(`The workflow "${name}" cannot be read. ${messageOf(error)}`);
		}
	});
}

function parsed(text: string): unknown {
	if (text.length > MAX_EXPORT_BYTES)
		throw new Error(`It is larger than ${MAX_EXPORT_BYTES} bytes.`);
	try {
		return JSON.parse(text.trim());
	} catch (error) {
		throw new Error(`It is not valid JSON. ${messageOf(error)}`);
	}
}

function unwrap(json: unknown, depth: number): Fields[] {
	if (depth > MAX_WRAPPING)
		throw new Error(`It has no workflow in its first ${MAX_WRAPPING} levels.`);
	if (Array.isArray(json)) return json.flatMap((entry) => unwrap(entry, depth + 1));
	if (isFields(json) && !isCredential(json)) {
		if ('nodes' in json && 'connections' in json) return withPublishedVersion(json);
		const inner = WRAPPERS.map((key) => json[key]).find(
			(value) => value && typeof value === 'object',
		);
		if (inner) {
			const name = json.name;
			return unwrap(inner, depth + 1).map((one) => ({ ...one, name: one.name ?? name }));
		}
		if ('nodes' in json) return [json];
	}
	throw new Error(
		`It is not an n8n workflow: ${whatItIs(json)}. In n8n, choose Download in the workflow's menu.`,
	);
}

/** In n8n's API, `nodes` is the draft. What runs is `activeVersion`, which may lack its guards. */
function withPublishedVersion(draft: Fields): Fields[] {
	if (!isFields(draft.activeVersion)) return [draft];
	const { nodes, connections } = draft.activeVersion;
	if (!nodes) return [draft];
	const sameAsDraft = isDeepStrictEqual([nodes, connections], [draft.nodes, draft.connections]);
	const name = typeof draft.name === 'string' ? `${draft.name} (published)` : undefined;
	return [draft, { id: draft.id, name, nodes, connections, sameAsDraft }];
}

function isCredential(json: Fields): boolean {
	return typeof json.type === 'string' && 'data' in json && !('nodes' in json);
}

function whatItIs(json: unknown): string {
	if (!isFields(json)) return `it holds ${json === null ? 'null' : `a plain ${typeof json}`}`;
	if (isCredential(json)) return 'it looks like exported credentials';
	if ('actions' in json) return 'it looks like a policy';
	if ('type' in json && 'parameters' in json) return 'it holds nodes without their connections';
	if ('flow' in json) return 'it looks like a Make blueprint';
	return 'it has no "nodes"';
}
