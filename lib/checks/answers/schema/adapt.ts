// Refuses what the validator would silently skip, and rewords what it would get wrong.
import { SettingsError } from '../../../core/errors';
import { type Fields, isFields } from '../../../core/values/json';

const words = (text: string): string[] => text.split(' ');

const HOLDS_SCHEMAS = words(
	'additionalItems additionalProperties allOf anyOf contains else if items not oneOf prefixItems propertyNames then unevaluatedItems unevaluatedProperties',
);
const HOLDS_NAMED_SCHEMAS = words(
	'$defs definitions dependencies dependentSchemas patternProperties properties',
);
/** Notes that OpenAPI and schema generators add. They ask for nothing. */
const REMARK =
	/^(?:x-.*|\$anchor|example|discriminator|externalDocs|xml|propertyOrdering|markdownDescription|enumNames|errorMessage)$/;
/** Ajv resolves dynamic references wrongly, and answers an $async schema with a promise. */
const UNSUPPORTED = /^\$(?:async|(?:dynamic|recursive)(?:Ref|Anchor))$/;

/** Our own keyword, beside each $ref, which counts the references followed. */
export const COUNT_REFERENCE = 'x-holdpoint-reference';

/** The schema and every schema inside it. */
export function* subschemas(schema: unknown): Generator<Fields> {
	if (!isFields(schema)) return;
	const inner = [
		...HOLDS_SCHEMAS.flatMap((keyword) => schema[keyword]),
		...HOLDS_NAMED_SCHEMAS.flatMap((keyword) => Object.values(schema[keyword] ?? {}) as unknown[]),
	];
	yield schema;
	for (const one of inner) yield* subschemas(one);
}

export interface Dialect {
	name: string;
	hasKeyword(keyword: string): boolean;
	hasFormat(format: string): boolean;
}

function refuseUnknown(schema: Fields, dialect: Dialect): void {
	for (const keyword of Object.keys(schema)) {
		if (UNSUPPORTED.test(keyword)) {
			throw new SettingsError(`The JSON Schema uses ${keyword}, which is not supported.`);
		}
		if (!dialect.hasKeyword(keyword) && !REMARK.test(keyword)) {
			throw new SettingsError(
				`"${keyword}" is not a keyword of JSON Schema ${dialect.name}, so it would check nothing. Correct it, or put it under "properties" if it is a field. Notes of your own may start with "x-".`,
			);
		}
	}
	if (typeof schema.format === 'string' && !dialect.hasFormat(schema.format)) {
		// Zod names formats of its own, and gives the pattern of each.
		if (typeof schema.pattern === 'string') return void delete schema.format;
		throw new SettingsError(
			`The JSON Schema's format "${schema.format}" is unknown, so it would check nothing. Use "pattern" instead.`,
		);
	}
}

/** Changes `root` in place. Without its $schema, an `id` that is no address is a misplaced field. */
export function rewordDraft4(root: unknown): void {
	const isNamed = isFields(root) && String(root.$schema).includes('draft-04');
	for (const schema of subschemas(root)) {
		if (typeof schema.id === 'string' && (isNamed || /[#/:]/.test(schema.id))) {
			schema.$id ??= schema.id;
			delete schema.id;
		}
		for (const [flag, bound] of [
			['exclusiveMinimum', 'minimum'],
			['exclusiveMaximum', 'maximum'],
		] as const) {
			if (schema[flag] === false) delete schema[flag];
			if (schema[flag] !== true || !(bound in schema)) continue;
			schema[flag] = schema[bound];
			delete schema[bound];
		}
	}
}

/** Changes a valid `root` in place. */
export function adaptSchema(root: unknown, dialect: Dialect): void {
	const all = [...subschemas(root)];
	const uses = (keyword: string): boolean => all.some((schema) => keyword in schema);
	if (uses('unevaluatedItems') && ['contains', 'anyOf', 'oneOf', 'if'].some(uses)) {
		throw new SettingsError(
			'The JSON Schema uses unevaluatedItems with contains, anyOf, oneOf or if, which is not supported. Use "items".',
		);
	}
	const tracksProperties = uses('unevaluatedProperties');
	for (const schema of all) {
		refuseUnknown(schema, dialect);
		if (dialect.name === 'draft-07' && '$ref' in schema && schema !== root) delete schema.$id;
		const also = (rule: unknown): void => {
			schema.allOf = [...((schema.allOf ?? []) as unknown[]), rule];
		};
		// Ajv counts the properties of an "if" as evaluated even when it is false.
		if (tracksProperties && 'if' in schema) {
			const { if: test, then = true, else: otherwise = true } = schema;
			also({ anyOf: [{ allOf: [test, then] }, { allOf: [{ not: test }, otherwise] }] });
			for (const keyword of ['if', 'then', 'else']) delete schema[keyword];
		}
		if ('$ref' in schema) schema[COUNT_REFERENCE] = true;
		if (Array.isArray(schema.enum) && schema.enum.length === 0) {
			delete schema.enum;
			also(false);
		}
		// Ajv skips a property of this name, and does not skip a pattern for it.
		if (isFields(schema.properties) && Object.hasOwn(schema.properties, '__proto__')) {
			const patterns = schema.patternProperties as Fields | undefined;
			schema.patternProperties = { ...patterns, '^(?:__proto__)$': schema.properties['__proto__'] };
		}
	}
}
