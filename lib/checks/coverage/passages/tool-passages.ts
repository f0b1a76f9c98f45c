// Reads what a search tool answers, whose shape is its author's choice.
import { isFields, readJson } from '../../../core/values/json';
import { hasText } from './passages';

const MAX_DEPTH = 8;

function linesOf(value: unknown, query: string, name = '', depth = 0): string[] {
	if (value == null || value === query || depth > MAX_DEPTH) return [];
	if (typeof value !== 'object') return [`${name}: ${JSON.stringify(value).replace(/^"|"$/g, '')}`];
	return Object.entries(value).flatMap(([key, inner]) =>
		linesOf(inner, query, Array.isArray(value) ? name : key, depth + 1),
	);
}

/** A row becomes a passage of its fields. The query's echo is left out, as it would cover itself. */
export function passagesInResult(result: unknown, query: string, depth = 0): unknown[] {
	const within = (inner: unknown): unknown[] => passagesInResult(inner, query, depth + 1);
	if (depth > MAX_DEPTH || result === query) return [];
	if (typeof result === 'string') {
		const parsed = /^\s*[[{]/.test(result) ? readJson(result) : undefined;
		return parsed ? within(parsed) : [result];
	}
	if (Array.isArray(result)) return result.flatMap(within);
	if (!isFields(result)) return [];
	if (result.type === 'text') return within(result.text);
	if (hasText(result)) return [result];
	const filled = Object.values(result).filter((value) => value !== query);
	const lists = filled.filter((value) => Array.isArray(value) && value.every(isFields));
	if (lists.length > 0 || filled.length === 1) return within(lists.length > 0 ? lists : filled);
	return [linesOf(result, query).join('; ')];
}
