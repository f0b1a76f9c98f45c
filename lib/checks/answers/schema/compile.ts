// A user's JSON Schema as a function. This loads Ajv, so import it on first use.
import { Ajv, type ErrorObject, MissingRefError, type Options } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020';
import { LRUCache } from 'lru-cache';
import { messageOf, SettingsError } from '../../../core/errors';
import { isFields } from '../../../core/values/json';
import { MAX_CACHED_SCHEMAS, MAX_REFERENCES_FOLLOWED } from '../limits';
import { isTooLarge } from '../read-answer';
import { adaptSchema, COUNT_REFERENCE, rewordDraft4, subschemas } from './adapt';
import { FORMATS } from './formats';
import { EXACT_KEYWORDS } from './keywords';
import { linearPattern } from './pattern';

export type Draft = 'draft-07' | '2020-12';
/** What a value breaks. Undefined if checking it would take too long. */
export type Validator = (value: unknown) => ErrorObject[] | undefined;

const validators = new LRUCache<string, Validator>({ max: MAX_CACHED_SCHEMAS });

/** At each broken reference, Ajv's code copies all the errors so far, which is quadratic in a list. */
function appendingErrors(code: string): string {
	return code.replace(
		/(?<= : )vErrors\.concat\(([\w.]+)\);/g,
		'$1.reduce((all, one) => (all.push(one), all), vErrors);',
	);
}

const OPTIONS: Options = {
	strict: false,
	logger: false,
	allErrors: true,
	verbose: true,
	ownProperties: true,
	strictNumbers: true,
	validateSchema: false,
	formats: FORMATS,
	code: { regExp: Object.assign(linearPattern, { code: 're2js' }), process: appendingErrors },
};

function draftOf(schema: unknown): Draft {
	const named = isFields(schema) ? schema.$schema : undefined;
	if (named === undefined) {
		const older = subschemas(schema).some(
			({ items, additionalItems, $id }) =>
				Array.isArray(items) ||
				additionalItems !== undefined ||
				(typeof $id === 'string' && /#./.test($id)),
		);
		return older ? 'draft-07' : '2020-12';
	}
	const address = typeof named === 'string' ? named.replace(/^https?:\/\/|#$/g, '') : '';
	if (address === 'json-schema.org/draft/2020-12/schema') return '2020-12';
	if (/^json-schema\.org\/(?:draft-0[467]\/)?schema$/.test(address)) return 'draft-07';
	throw new SettingsError(
		`The JSON Schema's $schema is ${JSON.stringify(named)}. Name draft-07 or 2020-12, or leave it out.`,
	);
}

function build(schema: unknown, draft: Draft): Validator {
	if (!isFields(schema) && typeof schema !== 'boolean') {
		throw new SettingsError('The JSON Schema must be an object, such as { "type": "object" }.');
	}
	if (isFields(schema)) delete schema.$schema;
	const ajv = draft === '2020-12' ? new Ajv2020(OPTIONS) : new Ajv(OPTIONS);
	if (!ajv.validateSchema(schema)) {
		throw new Error(ajv.errorsText(ajv.errors?.slice(0, 1), { dataVar: 'schema' }));
	}
	adaptSchema(schema, {
		name: draft,
		hasKeyword: (keyword) => Object.hasOwn(ajv.RULES.keywords, keyword),
		hasFormat: (format) => Object.hasOwn(FORMATS, format),
	});
	for (const exact of EXACT_KEYWORDS) ajv.removeKeyword(exact.keyword).addKeyword(exact);
	let followed = 0;
	const countReference = (): boolean => {
		if (++followed > MAX_REFERENCES_FOLLOWED) throw new RangeError('Too many references');
		return true;
	};
	ajv.addKeyword({ keyword: COUNT_REFERENCE, validate: countReference, errors: false });
	const validate = ajv.compile(schema);
	return (value) => {
		followed = 0;
		try {
			return validate(value) ? [] : (validate.errors ?? undefined);
		} catch (error) {
			if (error instanceof RangeError) return undefined;
			throw error;
		}
	};
}

/** JSON drops a key without a value, so a broken expression would lift the rule that it was to set. */
function refuseEmptyRule(key: string, value: unknown): unknown {
	if (value === undefined && /^(?:(?:min|max|exclusiveM)\w+|const|enum|pattern)$/.test(key)) {
		throw new SettingsError(`The JSON Schema's "${key}" has no value. Give it one or remove it.`);
	}
	return value;
}

function asSettingsError(error: unknown): SettingsError {
	if (error instanceof SettingsError) return error;
	return new SettingsError(
		error instanceof MissingRefError
			? `The JSON Schema refers to ${error.missingRef}, which is not in it. Nothing is fetched: copy that part under "$defs".`
			: `The JSON Schema is not valid: ${messageOf(error)}`,
	);
}

/** Takes a schema or its JSON text. `draft` settles one that does not name its own. */
export function compileSchema(schema: unknown, draft?: Draft): Validator {
	try {
		const given: unknown = typeof schema === 'string' ? JSON.parse(schema) : schema;
		if (isTooLarge(given)) throw new SettingsError('The JSON Schema is too large or too deep.');
		const text = JSON.stringify(given ?? null, refuseEmptyRule);
		const key = `${draft}:${text}`;
		let validator = validators.get(key);
		if (!validator) {
			const copy: unknown = JSON.parse(text);
			rewordDraft4(copy);
			const namesDraft = isFields(copy) && '$schema' in copy;
			validator = build(copy, (namesDraft ? undefined : draft) ?? draftOf(copy));

			validators.set(key, validator);
		}
		return validator;
	} catch (error) {
		throw asSettingsError(error);
	}
}
