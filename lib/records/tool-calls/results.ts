// What a tool answers, in the several wrappings of n8n's tool nodes.
import type { Effect } from '../../core/types/turn';
import { callFailed } from '../../core/values/call-result';
import { isFields, readJson } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';

export interface ToolResult {
	text: string;
	failed: boolean;
}

const MAX_WRAPPINGS = 8;
const MCP_CLIENT = /\.mcp\w*Tool$|^@n8n\/mcp-registry\./;

const NO_ANSWER =
	/timed?[ -]?out|ECONN(?:RESET|ABORTED)|socket hang up|connection (?:\w+ ){0,4}(?:closed|aborted)|Execution was cancelled|did not return a response|\b504\b|tempo esgotado|tiempo de espera/i;

const SOME_DONE =
	/"(?:succe|sent|created|inserted|updated|processed|enviad|criad|cread|proces)\w{0,10}\\*": ?[1-9]/i;

/** A write that got no answer may have gone through all the same, and a batch may have failed in part. */
export function mayHaveActed({ text, failed }: ToolResult): boolean {
	return !failed || NO_ANSWER.test(text) || SOME_DONE.test(text);
}

export function isMcpClient(nodeType: string): boolean {
	return MCP_CLIENT.test(nodeType);
}

/** Called directly, an MCP client drops `isError`. But only an error does it give as plain text. */
export function readResult(value: unknown, effect?: Effect, nodeType = ''): ToolResult {
	const text = textOf(value);
	const isMcpError = isMcpClient(nodeType) && typeof parsedIfJson(text) === 'string';
	return { text, failed: isMcpError || callFailed(text, effect) };
}

export function parsedIfJson(text: string | undefined): unknown {
	return text !== undefined && /^\s*[[{]/.test(text) ? (readJson(text) ?? text) : text;
}

function unwrapped(value: unknown): unknown {
	if (typeof value === 'string') return parsedIfJson(value);
	if (Array.isArray(value)) return value.length > 1 ? value : value[0];
	if (!isFields(value)) return value;
	if (value.type === 'text' && typeof value.text === 'string') return value.text;
	const keys = Object.keys(value);
	if (keys.length === 1 && keys[0] === 'response') return value.response;
	return keys.length === 0 ? undefined : value;
}

/** The record that a read tool found. Prose such as "No such order" is none, and nor is an error. */
export function recordOf({ text, failed }: ToolResult): unknown {
	let value: unknown = failed ? undefined : text;
	for (let round = 0; round < MAX_WRAPPINGS; round++) value = unwrapped(value);
	return typeof value === 'object' && value !== null ? value : undefined;
}
