import { z } from 'zod';
import { SettingsError } from '../../../core/errors';
import { readAmount } from '../../../core/values/amount';
import { type Fields, isFields } from '../../../core/values/json';
import { MAX_DEPTH } from '../limits';

export const NOT_BLANK = '\\S';

const TYPES = {
	text: { type: 'string' },
	number: { type: 'number' },
	integer: { type: 'integer' },
	boolean: { type: 'boolean' },
	date: { type: 'string', format: 'date' },
	email: { type: 'string', format: 'email' },
	choice: { type: 'string' },
	list: { type: 'array' },
} as const;

function asLimit(value: unknown): unknown {
	const amount = readAmount(value);
	return amount.kind === 'number' ? amount.value : value;
}

const LIMIT = z.preprocess(asLimit, z.number().finite());

const FIELD = z.object({
	/** `total`, `supplier.name`, or `lines[].price` for a field of every entry of a list. */
	name: z.string().trim(),
	type: z.enum(Object.keys(TYPES) as [keyof typeof TYPES]).default('text'),
	required: z.boolean().default(true),
	/** For a choice, separated by commas. */
	choices: z.string().default(''),
	limits: z
		.object({ minimum: LIMIT, maximum: LIMIT, pattern: z.string() })
		.partial()
		// An expression that finds nothing must not lift the limit that it was to set.
		.refine((limits) => Object.values(limits).every((limit) => limit !== undefined), {
			message: 'a limit has no value',
		})
		.default({}),
});
export type ContractField = z.input<typeof FIELD>;

function rulesOf({ name, type, required, choices, limits }: z.output<typeof FIELD>): Fields {
	const rules: Fields = { ...TYPES[type] };
	const [least, most] = type === 'text' ? ['minLength', 'maxLength'] : ['minimum', 'maximum'];
	if (limits.minimum !== undefined) rules[least] = limits.minimum;
	if (limits.maximum !== undefined) rules[most] = limits.maximum;
	if (type !== 'text' && limits.pattern) {
		throw new SettingsError(`Only a text can have a Pattern. Remove it from "${name}".`);
	}
	if (type === 'text' && required) rules.pattern = NOT_BLANK;
	if (type === 'text' && limits.pattern) rules.allOf = [{ pattern: `^(?:${limits.pattern})$` }];
	if (type === 'choice') {
		const allowed = new Set(choices.split(',').flatMap((choice) => choice.trim() || []));
		if (allowed.size === 0) throw new SettingsError(`List the Allowed Values of "${name}".`);
		rules.enum = required ? [...allowed] : [...allowed, null];
	}
	return rules;
}

function stepsOf(name: string): string[] {
	const parts = name.split('.');
	if (parts.length > MAX_DEPTH || !parts.every((part) => /^[^[\]{}]+(?:\[\])?$/.test(part))) {
		throw new SettingsError(
			`"${name}" is not a field name for the contract. Write it like total, supplier.name or lines[].price.`,
		);
	}
	return parts.flatMap((part) => (part.endsWith('[]') ? [part.slice(0, -2), '[]'] : part));
}

function setType(schema: Fields, type: unknown, name: string): void {
	if ((schema.type ??= type) !== type) {
		throw new SettingsError(`The contract's field "${name}" contradicts another. Remove one.`);
	}
}

/**
 * The JSON Schema of fields typed into a form. A field that is not required may be absent or null.
 * The object or list around a required field is required too, unless it is listed as not.
 */
export function schemaFromFields(list: readonly ContractField[]): Fields {
	const parsed = z.array(FIELD).safeParse(list);
	if (!parsed.success) {
		const [issue] = parsed.error.issues;
		throw new SettingsError(`The contract's field ${issue?.path.join('.')}: ${issue?.message}.`);
	}
	const fields = parsed.data;
	if (fields.length === 0) throw new SettingsError('The contract has no fields. Add at least one.');
	const optional = new Set(fields.filter((field) => !field.required).map(({ name }) => name));

	const root: Fields = {};
	for (const field of fields) {
		let schema = root;
		let walked = '';
		for (const step of stepsOf(field.name)) {
			setType(schema, step === '[]' ? 'array' : 'object', field.name);
			if (step === '[]') {
				walked += step;
				schema = (schema.items ??= {}) as Fields;
				continue;
			}
			walked += walked ? `.${step}` : step;
			const needed = new Set((schema.required ?? []) as string[]);
			if (field.required && !optional.has(walked)) needed.add(step);
			schema.required = [...needed];
			// Without a prototype, "__proto__" is a name like any other.
			const properties = (schema.properties ??= Object.create(null)) as Fields;
			schema = (properties[step] ??= {}) as Fields;
		}
		const { type, ...rules } = rulesOf(field);
		setType(schema, type, field.name);
		Object.assign(schema, rules);
	}
	allowNullWhereOptional(root);
	return root;
}

function allowNullWhereOptional(schema: Fields): void {
	if (isFields(schema.items)) allowNullWhereOptional(schema.items);
	for (const [name, inner] of Object.entries((schema.properties ?? {}) as Record<string, Fields>)) {
		if (!(schema.required as string[]).includes(name)) inner.type = [inner.type, 'null'];
		allowNullWhereOptional(inner);
	}
}
