// Which nodes are agents, and what a model calls their tools.
import { fixedText, type WorkflowNode } from '../workflows/workflow';
import { asksModelByHttp } from './http';
import { asksVendorModel, effectOf } from './node-effect';
import type { NodeEffect } from './report';
import { words } from './words';

/** Whatever puts out a model's words counts, and so does a server that lends tools to one. */
const AGENTS = words(`ai.agent ai.agentTool ai.openAiAssistant ai.chainLlm ai.chainRetrievalQa
	ai.chainSummarization ai.informationExtractor ai.textClassifier ai.sentimentAnalysis ai.mcpTrigger
	ai.microsoftAgent365Trigger messageAnAgent`);

/** Up to these versions a tool has a name of its own. Later it takes the node's. */
const LAST_NAMED_VERSION = new Map([
	['ai.toolWorkflow', 2.1],
	['ai.toolCode', 1.1],
	['ai.toolVectorStore', 1],
]);
const LAST_NAMED_VECTOR_STORE = 1.2;
const MAX_TOOL_NAME_LENGTH = 64;

export function isAgent(node: WorkflowNode): boolean {
	if (node.disabled) return false;
	if (AGENTS.has(node.key)) return true;
	if (node.key.startsWith('holdpoint.') || node.key === 'ai.guardrails') return false;
	const hasInput = (kind: string): boolean => node.incoming.some((wire) => wire.kind === kind);
	if (isApprovalTool(node)) return false;
	const supplies = node.outgoing.filter(({ kind }) => kind !== 'main');
	// A LangChain Code node may supply a model or a chain, and call tools of its own meanwhile.
	if (supplies.length > 0)
		return hasInput('ai_tool') && supplies.every(({ kind }) => kind !== 'ai_tool');
	// Speech and its transcript are somebody else's words in another form.
	const writesItsOwn = asksVendorModel(node) && node.parameters.resource !== 'audio';
	return (
		writesItsOwn || asksModelByHttp(node) || hasInput('ai_tool') || hasInput('ai_languageModel')
	);
}

/** What an agent can do by itself, with no tool on the canvas. */
export function innerEffectOf(agent: WorkflowNode): NodeEffect | undefined {
	const { key, parameters } = agent;
	if (key === 'ai.agent' && parameters.agent === 'sqlAgent') {
		return { effect: 'unknown', operation: 'SQL that the model writes' };
	}
	if (key === 'messageAnAgent' || parameters.useMcpTools) {
		return { effect: 'unknown', operation: 'tools that are not in the export' };
	}
	const does = AGENTS.has(key) ? undefined : effectOf(agent);
	return does?.effect === 'read' ? undefined : does;
}

/** n8n's "Human review" step between an agent and its tools. */
export function isApprovalTool({ key }: WorkflowNode): boolean {
	return /^(?:ai\.)?\w+HitlTool$/.test(key);
}

/** As n8n makes a tool's name of a node's. */
export function identifierOf(name: string): string {
	const plain = name.replace(/[^\w-]+/g, '_');
	if (plain.length <= MAX_TOOL_NAME_LENGTH) return plain;
	return plain.slice(0, MAX_TOOL_NAME_LENGTH).replace(/[_-]+$/, '');
}

/** Undefined where only a run can tell, as for an MCP server's tools. */
export function toolNameOf({ key, name, version, parameters }: WorkflowNode): string | undefined {
	if (/^ai\.mcp\w*ClientTool$|^@n8n\/mcp-registry\./.test(key)) return undefined;
	if (version <= (LAST_NAMED_VERSION.get(key) ?? 0)) return fixedText(parameters.name) || undefined;
	if (key.startsWith('ai.vectorStore') && version <= LAST_NAMED_VECTOR_STORE) {
		return fixedText(parameters.toolName) || undefined;
	}
	return identifierOf(name);
}
