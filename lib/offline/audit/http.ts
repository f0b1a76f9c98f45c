// What an HTTP request does, by its method and its address.
import { fixedText, textsIn, type WorkflowNode } from '../workflows/workflow';
import type { NodeEffect } from './report';

/** How the chat APIs of WhatsApp, Telegram, Slack, Twilio and their gateways end their addresses. */
const CHAT_ENDING =
	/\/(?:messages(?:\.json)?|reply|replies|send-?(?:message|text)(?:\/[^/]*)?|chat\.postMessage)\/?$/i;
const MODEL_ENDING =
	/(?:\/chat\/completions|\/v1\/responses|anthropic\.com\/v1\/messages|:(?:streamG|g)enerateContent)\/?$/;
const MODEL_VENDOR =
	/^=?https:\/\/(?:api\.(?:openai|anthropic|groq|deepseek)\.com|api\.(?:mistral|perplexity|x)\.ai|openrouter\.ai|generativelanguage\.googleapis\.com|[\w-]+\.openai\.azure\.com)\//;
const MAX_ENDING_LENGTH = 200;

/** Addresses at which a GET may well change something. n8n's own Webhook node listens for GET. */
const DOUBTFUL_ADDRESSES: [RegExp, why: string][] = [
	[
		/\/webhooks?(?:-test|-waiting)?\/|\/\/hooks?\.|script\.google\.com\/|maker\.ifttt\.com\//i,
		'to a webhook',
	],
	[
		/(?:\w\/|\}\/|[?&](?:action|op|_?method)=)(?:add|approve|cancel|create|delete|pay|post|put|refund|remove|send|unsubscribe|update)(?:[A-Z_-][\w-]*)?(?:\.php)?\/?(?:$|[?&])/,
		'that names a change',
	],
	[/^=?(?:https?:\/\/)?(?:\{\{[^}]{0,200}\$from[aA][iI]|\{[\w-]+\})/, "to the model's address"],
];

function urlOf({ parameters }: WorkflowNode): string {
	return typeof parameters.url === 'string' ? parameters.url.trim() : '';
}

function endingOf(node: WorkflowNode): string {
	// Inside an expression, "?" is an operator and starts no query.
	const [address = ''] = urlOf(node).split(/\?(?![.?\s])/);
	return address.slice(-MAX_ENDING_LENGTH);
}

/** The parameter's name differs by node and version. Where several are written, a GET yields. */
function methodOf({ parameters }: WorkflowNode): string | undefined {
	const methods = [parameters.method, parameters.requestMethod, parameters.httpRequestMethod].map(
		(written) => fixedText(written, 'GET')?.toUpperCase(),
	);
	return methods.includes(undefined) ? undefined : (methods.find((one) => one !== 'GET') ?? 'GET');
}

export function asksModelByHttp(node: WorkflowNode): boolean {
	return node.key === 'httpRequest' && isModelCall(node);
}

function isModelCall(node: WorkflowNode): boolean {
	return methodOf(node) === 'POST' && MODEL_ENDING.test(endingOf(node));
}

export function httpEffect(node: WorkflowNode): NodeEffect {
	if (isModelCall(node)) {
		const namesServers = textsIn(node.parameters).some((text) => /mcp/i.test(text));
		return MODEL_VENDOR.test(urlOf(node)) && !namesServers
			? { effect: 'read', operation: 'ask a model' }
			: { effect: 'unknown', operation: 'a model that may have tools' };
	}
	const method = methodOf(node);
	const [ending] = CHAT_ENDING.exec(endingOf(node)) ?? [];
	const isChat = ending !== undefined;
	// Telegram and some gateways send a message on a GET too.
	const sendsOnGet = isChat && /^\/(?:send|chat)/i.test(ending);
	if (method === 'POST' ? isChat : method === 'GET' && sendsOnGet) {
		return { effect: 'write', kind: 'send', isChat, operation: `${method} a message` };
	}
	if (method && /^(?:GET|HEAD|OPTIONS)$/.test(method)) {
		const doubt = DOUBTFUL_ADDRESSES.find(([pattern]) => pattern.test(urlOf(node)))?.[1];
		return doubt
			? { effect: 'unknown', operation: `${method} ${doubt}` }
			: { effect: 'read', operation: method };
	}
	if (method && /^(?:POST|PUT|PATCH|DELETE)$/.test(method)) {
		return { effect: 'write', kind: 'write', operation: method };
	}
	return { effect: 'unknown', operation: method ?? 'method by expression' };
}
