// What one node does to the world. Whatever is not listed here is unknown.
import { GUARD_NAMES } from '../../core/types/verdict';
import { fixedText, isExpression, textsIn, type WorkflowNode } from '../workflows/workflow';
import { communityEffect, isCommunityNode } from './community';
import { httpEffect } from './http';
import { hasOperations, operationOf } from './operation';
import type { NodeEffect } from './report';
import { effectOfSql } from './sql';
import { words } from './words';

/** These only shape or route items, or answer whoever started the run. */
const INERT = words(`aggregate compareDatasets compression convertToFile crypto dateTime editImage
	evaluation executionData extractFromFile filter form html htmlExtract iCal if itemLists jwt limit
	markdown merge moveBinaryData noOp quickChart readPDF removeDuplicates renameKeys respondToWebhook
	set sort splitInBatches splitOut spreadsheetFile stopAndError summarize switch timeSaved totp wait
	xml ai.chat ai.guardrails ai.memoryManager ai.memoryChatRetriever holdpoint.conversationMemory`);

const GUARDS = new Set(GUARD_NAMES.map((name) => `holdpoint.${name}`));
const HTTP_CLIENTS = words('httpRequest ai.toolHttpRequest facebookGraphApi');
const REVIEW_LOG_WRITING_DEFAULTS = new Map([
	['record', 'eraseConversation'],
	['setting', 'update'],
]);
const UNKNOWN_OPERATION: NodeEffect = {
	effect: 'unknown',
	operation: 'operation not known before a run',
};

const FIXED: [Omit<NodeEffect, 'isChat'>, ReadonlySet<string>][] = [
	[
		{ effect: 'read', operation: 'look up' },
		words(`rssFeedRead readBinaryFile readBinaryFiles ai.toolSearXng ai.toolSerpApi
			ai.toolVectorStore ai.toolWikipedia ai.toolWolframAlpha`),
	],
	[{ effect: 'read', operation: 'compute' }, words('ai.toolCalculator ai.toolThink')],
	[
		{ effect: 'write', kind: 'write', operation: 'write' },
		words('writeBinaryFile amqp kafka mqtt'),
	],
	[{ effect: 'write', kind: 'send', operation: 'send' }, words('mailgun emailSend')],
	[
		{ effect: 'unknown', operation: 'code' },
		words('code function functionItem aiTransform ai.code ai.toolCode'),
	],
	[{ effect: 'unknown', operation: 'shell command' }, words('executeCommand')],
	[{ effect: 'unknown', operation: 'sub-workflow' }, words('executeWorkflow ai.toolWorkflow')],
	[
		{ effect: 'unknown', operation: 'MCP server' },
		words('ai.mcpClient ai.mcpClientTool ai.mcpRegistryClientTool'),
	],
];

const READ_VERBS = words('get list search read download lookup find select count query');
const READ_OPERATIONS = words(`availability administrators changelog currentWeather 5DayForecast
	history info keys llen me member members metadata replies resultData rowExists rowNotExists
	statistics transitions translate analyze transcribe classify domainSearch emailFinder emailVerifier`);
const WRITE_VERBS = words(`activate add append approve archive assign ban batch book cancel change
	clear close commit complete copy create deactivate delete disable dispatch drop duplicate edit enable
	incr insert invite join kick leave like link lock make mark merge move open pin pop post publish push
	quick react remove rename reopen replace reply reset restore retweet role save schedule send set
	share soft submit track trash unarchive unban unlink unlock unpin unpublish unsubscribe untrash
	update upload upsert write`);
const SEND_VERBS = words('send reply post');

const CHATS = words(`discord googleChat line matrix mattermost messageBird microsoftTeams rocketchat
	slack telegram twilio vonage whatsApp zulip`);
const HELP_DESKS = words(
	'freshdesk freshservice helpScout jira pagerDuty serviceNow zammad zendesk',
);
const TICKETS = words('ticket issue incident conversation');
const MODEL_VENDORS = words(`openAi ai.alibabaCloud ai.anthropic ai.googleGemini ai.minimax
	ai.moonshot ai.ollama ai.openAi perplexity`);

/** n8n derives `gmailTool` from `gmail`, with the same parameters. */
function baseKeyOf({ key }: WorkflowNode): string {
	const base = key.replace(/Tool$/, '');
	return key.startsWith('ai.') && !hasOperations(base) ? key : base;
}

/** A vendor's node asks a model, unless it manages that vendor's files, assistants or conversations. */
export function asksVendorModel(node: WorkflowNode): boolean {
	const key = baseKeyOf(node);
	if (!MODEL_VENDORS.has(key)) return false;
	const { resource, operation } = operationOf(key, node);
	if (resource === 'assistant') return operation === 'message';
	return !['file', 'fileSearch', 'conversation'].includes(resource);
}

/** Undefined for a node that touches nothing outside the run. */
export function effectOf(node: WorkflowNode): NodeEffect | undefined {
	const key = baseKeyOf(node);
	const { parameters } = node;
	if (key === 'holdpoint.humanHandoff' && parameters.mode === 'tool') {
		return { effect: 'write', kind: 'escalate', operation: 'open a case' };
	}
	if (INERT.has(key) || GUARDS.has(key)) return undefined;
	if (asksVendorModel(node)) return { effect: 'read', operation: 'ask a model' };
	if (key.startsWith('@n8n/mcp-registry.')) return { effect: 'unknown', operation: 'MCP server' };
	const fixed = FIXED.find(([, keys]) => keys.has(key));
	if (fixed) return fixed[0];

	if (HTTP_CLIENTS.has(key)) return httpEffect(node);
	if (key === 'holdpoint.reviewLog') return reviewLogEffect(node);
	if (key === 'graphql') return graphqlEffect(parameters.query);
	if (key.startsWith('ai.vectorStore')) return vectorStoreEffect(node);
	if (isCommunityNode(node)) return communityEffect(node);
	if (hasOperations(key)) return operationEffect(key, node);
	return { effect: 'unknown', operation: 'not a node that the audit knows' };
}

/** A tool is always listed, and needs its place in a policy, even if it only computes. */
export function toolEffectOf(tool: WorkflowNode): NodeEffect {
	return effectOf(tool) ?? { effect: 'read', operation: 'changes nothing' };
}

/** Its reads, and its notes of an error, touch nothing but the log. */
function reviewLogEffect({ parameters }: WorkflowNode): NodeEffect | undefined {
	const resource = fixedText(parameters.resource);
	const fallback = REVIEW_LOG_WRITING_DEFAULTS.get(resource ?? '');
	const operation = fixedText(parameters.operation, fallback);
	if (resource === undefined || operation === undefined) return UNKNOWN_OPERATION;
	if (/^(?:get\w*|export|report|link|)$/.test(operation)) return undefined;
	return { effect: 'write', kind: 'write', operation: `${resource}: ${operation}` };
}

function graphqlEffect(query: unknown): NodeEffect {
	const text = typeof query === 'string' ? query : '';
	if (/\bmutation\b/.test(text)) return { effect: 'write', kind: 'write', operation: 'mutation' };
	return text.trim() && !isExpression(text)
		? { effect: 'read', operation: 'query' }
		: { effect: 'unknown', operation: 'query by expression' };
}

function vectorStoreEffect({ key, parameters }: WorkflowNode): NodeEffect {
	const mode = key.endsWith('Insert') ? 'insert' : fixedText(parameters.mode, 'retrieve');
	if (mode === 'insert' || mode === 'update')
		return { effect: 'write', kind: 'write', operation: mode };
	return mode && /^(?:load|retrieve|retrieve-as-tool)$/.test(mode)
		? { effect: 'read', operation: 'look up' }
		: { effect: 'unknown', operation: mode ?? 'mode by expression' };
}

function operationEffect(key: string, node: WorkflowNode): NodeEffect | undefined {
	const { resource, operation } = operationOf(key, node);
	if (!operation) return UNKNOWN_OPERATION;
	const label = resource ? `${resource}: ${operation}` : operation;
	const [verb = ''] = operation.split(/[A-Z]/, 1);

	if (operation === 'executeQuery' || (key === 'oracleDatabase' && operation === 'execute')) {
		const sql = key === 'googleBigQuery' ? node.parameters.sqlQuery : node.parameters.query;
		const [effect, why] = effectOfSql(typeof sql === 'string' ? sql : '');
		return { effect, operation: why, ...(effect === 'write' && { kind: 'write' }) };
	}
	if (key === 'mongoDb' && operation === 'aggregate') {
		const texts = textsIn(node.parameters);
		if (texts.some((text) => /\$(?:out|merge)\b/.test(text))) {
			return { effect: 'write', kind: 'write', operation: label };
		}
		return { effect: texts.some(isExpression) ? 'unknown' : 'read', operation: label };
	}
	// "typing…" says nothing that the model wrote.
	if (operation === 'sendChatAction') return undefined;

	// Rocket.Chat's "read" marks a room as read.
	const alsoWrites =
		/(?:And|Or)(?:Create|Update|Replace|Delete)/.test(operation) ||
		(key === 'rocketchat' && operation === 'read');
	if (!alsoWrites && (READ_VERBS.has(verb) || READ_OPERATIONS.has(operation))) {
		return { effect: 'read', operation: label };
	}
	if (!alsoWrites && !WRITE_VERBS.has(verb)) return { effect: 'unknown', operation: label };
	const isMessage = CHATS.has(key) && verb === 'create' && /message$/i.test(resource);
	if (SEND_VERBS.has(verb) || isMessage) {
		return { effect: 'write', kind: 'send', isChat: CHATS.has(key), operation: label };
	}
	const opensTicket = HELP_DESKS.has(key) && TICKETS.has(resource) && verb === 'create';
	return { effect: 'write', kind: opensTicket ? 'escalate' : 'write', operation: label };
}
