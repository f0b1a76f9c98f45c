// The answer among an item's fields, wherever earlier nodes have copied it.
import { canonicalJson, type Fields, isFields } from '../../lib/core/values/json';

const MAX_DEPTH = 12;

function mapped(value: unknown, change: (inner: unknown) => unknown, depth = 0): unknown {
	const changed = depth > 0 ? change(value) : value;
	if (changed !== value || depth >= MAX_DEPTH) return changed;
	const within = (inner: unknown): unknown => mapped(inner, change, depth + 1);
	if (Array.isArray(value)) return value.map(within).filter((inner) => inner !== undefined);
	if (!isFields(value) || typeof value.toJSON === 'function') return value;
	const entries = Object.entries(value).map(([key, inner]) => [key, within(inner)] as const);
	return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** With the text to send in `output`, and in place of the model's own wherever that stood. */
export function withTextToSend(
	{ holdpoint, ...fields }: Fields,
	answer: unknown,
	text: string,
): Fields {
	const json =
		answer === text
			? fields
			: (mapped(fields, (value) => (value === answer ? text : value)) as Fields);
	return typeof json.output === 'object' && json.output !== null ? json : { ...json, output: text };
}

/** Without the answer, and without the agent's steps, which hold its drafts. */
export function withoutAnswer(
	{ holdpoint, output, intermediateSteps, ...fields }: Fields,
	answer: unknown,
): Fields {
	const text = typeof answer === 'string' ? answer.trim() : canonicalJson(answer);
	if (!text || answer === undefined || answer === null) return fields;
	const escaped = JSON.stringify(text).slice(1, -1);
	const holdsIt = (value: unknown): boolean =>
		typeof value === 'string'
			? value.includes(text) || value.includes(escaped)
			: typeof answer === 'object' && typeof value === 'object' && canonicalJson(value) === text;
	return mapped(fields, (value) => (holdsIt(value) ? undefined : value)) as Fields;
}
