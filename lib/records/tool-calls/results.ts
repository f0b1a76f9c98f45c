// What a tool answers, in the several wrappings of n8n's tool nodes.
import { isFields, readJson } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';

export interface ToolResult {
	text: string;
	failed: boolean;
}

/** Code, HTTP and sub-workflow tools answer with their failure instead of throwing it. */
const FAILURE = /^(?:HTTP \d+ )?There was an error|^Error during node execution/;
const MAX_WRAPPINGS = 6;

/** A node that is set to continue on error puts out such an item. */
function isErrorItem(parsed: unknown): boolean {
	const items: unknown[] = [parsed].flat();
	return items.length > 0 && items.every((item) => isFields(item) && Boolean(item.error));
}

export function readResult(value: unknown): ToolResult {
	const text = textOf(value);
	return { text, failed: FAILURE.test(text) || isErrorItem(parsedIfJson(text)) };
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
	return keys.length === 0 || value.error ? undefined : value;
}

/** The record that a read tool found. Prose such as "No such order" is none, and nor is an error. */
export function recordOf({ text, failed }: ToolResult): unknown {
	let value: unknown = failed ? undefined : text;
	for (let round = 0; round < MAX_WRAPPINGS; round++) value = unwrapped(value);
	return typeof value === 'object' && value !== null ? value : undefined;
}
