/**
 * A name or message as an expression gives it. n8n turns a missing field inside a template into
 * "undefined", and an object into "[object Object]": as IDs, those would be shared by everyone.
 */
export function readText(value: unknown): string | undefined {
	if (typeof value === 'number') return Number.isFinite(value) ? String(value) : undefined;
	if (typeof value !== 'string') return undefined;
	const text = value.trim();
	return ['', 'undefined', 'null', '[object Object]'].includes(text) ? undefined : text;
}
