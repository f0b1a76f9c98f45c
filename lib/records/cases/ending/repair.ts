// An extraction that broke its contract, as fields that a person can put right.
import { readAnswer } from '../../../checks/answers/read-answer';
import { checkContract } from '../../../checks/answers/schema/contract';
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { MASK } from '../../../core/privacy/mask';
import { fold } from '../../../core/text/fold';
import type { Case } from '../../../core/types/case';
import { readAmount } from '../../../core/values/amount';
import { type FieldPath, parsePath, readPath, withValueAt } from '../../../core/values/field-path';
import { type Fields, isFields, readJson } from '../../../core/values/json';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { yesOrNoWord } from '../../../core/values/yes-no';
import type { Store } from '../../../store/store';
import { MAX_EDITABLE_ARGUMENTS } from '../limits';
import type { ShownArgument } from './edits';

export interface Repair {
	schema: Fields;
	/** What could be read of the answer. */
	value: Fields;
	/** The answer's own values, then those that the contract names and it lacks. */
	fields: (ShownArgument & { isBroken: boolean })[];
}

function schemaAt(schema: unknown, path: FieldPath): unknown {
	return path.reduce(
		(inner, step) => readPath(inner, ['properties', step]) ?? readPath(inner, ['items']),
		schema,
	);
}

function* namedPaths(schema: unknown, value: unknown, path: FieldPath): Generator<FieldPath> {
	const [properties, items] = [readPath(schema, ['properties']), readPath(schema, ['items'])];
	if (isFields(properties)) {
		for (const [name, inner] of Object.entries(properties))
			yield* namedPaths(inner, readPath(value, [name]), [...path, name]);
	} else if (isFields(items)) {
		const entries: unknown[] = Array.isArray(value) && value.length > 0 ? value : [undefined];
		for (const [at, entry] of entries.entries())
			yield* namedPaths(items, entry, [...path, `${at}`]);
	} else if (path.length > 0) {
		yield path;
	}
}

/** Nothing unless Answer Check stopped the case over a contract for an object. */
export async function repairOf(db: Store, one: Case): Promise<Repair | undefined> {
	if (one.guard !== 'answerCheck' || one.matter.proposal || one.matter.barred) return undefined;
	const verdict = db
		.selectFrom('verdicts')
		.select('details')
		.where('id', '=', one.verdictId ?? '');
	const details = readJson((await verdict.executeTakeFirst())?.details ?? '');
	const schema = readJson(textOf(readPath(details, ['contract'])));
	if (!isFields(schema) || !isFields(schema.properties)) return undefined;

	const read = readAnswer(one.matter.draft);
	const value = read.found && isFields(read.value) ? read.value : {};
	const errors = readPath(details, ['errors']);
	const broken = (Array.isArray(errors) ? errors : []).map((error) =>
		parsePath(textOf(readPath(error, ['field']))).join('.'),
	);
	const own = [...leavesOf(value)].filter(
		(leaf) => !isFields(leaf.value) && !Array.isArray(leaf.value),
	);
	const paths = [...own.map(({ path }) => path), ...namedPaths(schema, value, [])];
	const byLabel = new Map(paths.map((path) => [path.join('.'), path]));
	const fields = [...byLabel].map(([label, path], position) => ({
		path,
		label,
		text: textOf(readPath(value, path) ?? ''),
		editable: position < MAX_EDITABLE_ARGUMENTS,
		isBroken: broken.includes(label),
	}));
	return { schema, value, fields };
}

/** A text that is not of the field's type stays text, so that the contract says what is wrong. */
function typedAs(schema: unknown, text: string, before: unknown): unknown {
	const types = [readPath(schema, ['type']) ?? typeof before].flat();
	if (text === '') return types.includes('null') ? null : undefined;
	if (types.includes('string')) return text;
	if (types.includes('boolean')) return yesOrNoWord(fold(text)) ?? text;
	const amount = readAmount(text);
	const isNumber = types.includes('number') || types.includes('integer');
	return isNumber && amount.kind === 'number' ? amount.value : text;
}

function withField(root: unknown, path: FieldPath, value: unknown, schema: Fields): unknown {
	let whole = root;
	for (let depth = 1; depth < path.length; depth++) {
		const above = path.slice(0, depth);
		const holder = readPath(whole, above);
		if (isFields(holder) || (Array.isArray(holder) && holder.length > 0)) continue;
		if (value === undefined) return root;
		whole = withValueAt(whole, above, readPath(schemaAt(schema, above), ['items']) ? [null] : {});
	}
	return withValueAt(whole, path, value);
}

/** The data with what was typed, by position, if it now meets the contract. An emptied field is left out. */
export async function applyRepair(
	{ schema, value, fields }: Repair,
	typedAt: (position: number) => string | undefined,
	language: Language,
): Promise<{ repaired: Fields } | { problem: string }> {
	let data: unknown = value;
	for (const [position, { path, text, editable }] of fields.entries()) {
		const typed = (editable ? typedAt(position) : undefined) ?? text;
		const before = readPath(value, path);
		const isKept = typed === text && typeof before === 'number';
		if (!isKept)
			data = withField(data, path, typedAs(schemaAt(schema, path), typed.trim(), before), schema);
	}
	const json = JSON.stringify(data);
	if (json.includes(MASK)) return { problem: SAY[language].casePage.maskedValue };
	const repaired = JSON.parse(json) as Fields;
	const { outcome, reason } = await checkContract(repaired, schema, { language });
	return outcome === 'pass' ? { repaired } : { problem: reason };
}
