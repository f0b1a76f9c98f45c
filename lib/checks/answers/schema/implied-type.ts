import { isFields, readJson } from '../../../core/values/json';

/**
 * A schema, or its JSON text, with `"type": "object"` at its top if it describes fields and names no
 * type. By the standard, `null`, `"sorry"` and `[1]` all meet `{ "required": ["total"] }`.
 */
export function withImpliedType(given: unknown): unknown {
	const schema = typeof given === 'string' ? readJson(given) : given;
	if (!isFields(schema)) return given;
	if (!('properties' in schema || 'required' in schema)) return schema;
	return { type: 'object', ...schema };
}
