export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function withSortedKeys(value: unknown): unknown {
	if (typeof value !== 'object' || value === null) return value;
	if (Array.isArray(value)) return value.map(withSortedKeys);
	const fields = value as Fields;
	if (typeof fields.toJSON === 'function') return withSortedKeys((value as Date).toJSON());
	const sorted: Fields = {};
	for (const key of Object.keys(fields).sort()) {
		const inner = withSortedKeys(fields[key]);
		// Assigning this key would set the prototype, and leave it out.
		if (key === '__proto__') Object.defineProperty(sorted, key, { value: inner, enumerable: true });
		else sorted[key] = inner;
	}
	return sorted;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
	return JSON.stringify(withSortedKeys(value)) ?? 'null';
}

/** The value of a text that is JSON from end to end, or else undefined. */
export function readJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}
