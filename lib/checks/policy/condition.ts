// Turns a condition into a function once, so that judging a call parses nothing.
import { SettingsError } from '../../core/errors';
import { type NumberFormat, readAmount } from '../../core/values/amount';
import {
	entriesOf,
	type Field,
	parseField,
	readPlainField,
	type Scene,
	valuesWithin,
} from './field';
import { MAX_PAIRS } from './limits';
import { type OperatorName, OPERATORS } from './operators';
import { every, type Formats, some, type Test, type Truth } from './operators/operator';
import { at } from './policy-error';
import type { ConditionJson } from './schema';

type Read = (scene: Scene) => unknown;

export interface Condition {
	field: Field;
	is: OperatorName;
	otherField: Field | undefined;
	/** Every field that it reads, those of its `where` included. */
	reads: Field[];
	actual: Read;
	expected: Read;
	holds: (scene: Scene) => Truth;
	/** `holds` for each of `count` entries in a `where`. A side that is not the entry's is read once. */
	forEntries: (scene: Scene, count: number) => (withEntry: Scene) => Truth;
}

export function allHold(conditions: readonly Condition[], scene: Scene): Truth {
	// Most rules have one condition, and this runs for each rule of each call.
	if (conditions.length === 1) return conditions[0]?.holds(scene);
	return every(conditions, (condition) => condition.holds(scene));
}

export function compileCondition(
	json: ConditionJson,
	formats: Formats,
	insideWhere = false,
): Condition {
	const field = parseField(json.field, insideWhere);
	const otherField =
		json.otherField === undefined ? undefined : parseField(json.otherField, insideWhere);
	checkShape(json, field, otherField);

	const where = (json.where ?? []).map((inner, index) =>
		at(['where', index], () => compileCondition(inner, formats, true)),
	);
	const actual = reader(field, where, formats.numberFormat);
	const other = otherField && reader(otherField, [], formats.numberFormat);
	const expected = other ? multiplied(other, json.times, formats.numberFormat) : () => json.value;

	const operator = OPERATORS[json.is];
	const fixedTest = other ? undefined : operator.prepare(json.value, formats);
	if (!other && !fixedTest) {
		throw new SettingsError(
			`${JSON.stringify(json.value)} does not fit "${json.is}", which needs ${operator.expects}.`,
		);
	}
	const apply = applier(field);
	const testIn = (scene: Scene): Test | undefined =>
		fixedTest ?? operator.prepare(expected(scene), formats);
	const holds = (scene: Scene): Truth => {
		const test = testIn(scene);
		return test && apply(test, actual(scene), scene.now);
	};
	const forEntries: Condition['forEntries'] = (scene, count) => {
		const [left, right] = [
			onceUnlessEntry(actual, field, scene),
			onceUnlessEntry(testIn, otherField, scene),
		];
		if (field.root !== 'item' && lengthOf(left(scene)) * count > MAX_PAIRS) return () => undefined;
		return (withEntry) => {
			const test = right(withEntry);
			return test && apply(test, left(withEntry), scene.now);
		};
	};
	const reads = [
		field,
		...(otherField ? [otherField] : []),
		...where.flatMap((inner) => inner.reads),
	];
	return { field, is: json.is, otherField, reads, actual, expected, holds, forEntries };
}

function onceUnlessEntry<Value>(
	read: (scene: Scene) => Value,
	field: Field | undefined,
	scene: Scene,
): (withEntry: Scene) => Value {
	if (field?.root === 'item') return read;
	const value = read(scene);
	return () => value;
}

function lengthOf(value: unknown): number {
	return Array.isArray(value) || typeof value === 'string' ? value.length : 1;
}

function checkShape(json: ConditionJson, field: Field, otherField: Field | undefined): void {
	const sides = Number(json.value !== undefined) + Number(otherField !== undefined);
	const mistakes: [found: unknown, problem: string][] = [
		[
			OPERATORS[json.is].expects && sides !== 1,
			`"${json.is}" needs either a value or another field.`,
		],
		[!OPERATORS[json.is].expects && sides > 0, `"${json.is}" takes no value.`],
		[
			json.times !== undefined && !otherField,
			'"times" multiplies another field, and there is none.',
		],
		[
			json.where && !field.wrapper,
			'"where" needs any(), all(), count() or sum() around the field.',
		],
		[
			field.within.length > 0 && !field.wrapper,
			`"${json.field}" names many values. Put any(), all(), count() or sum() around it.`,
		],
		[
			otherField?.wrapper === 'any' || otherField?.wrapper === 'all',
			'any() and all() go around the first field only.',
		],
		[
			otherField && json.is.toLowerCase().endsWith('matches'),
			'A pattern must be written in the policy. It cannot come from another field.',
		],
		[
			[json.value].flat().some((value) => /^(?:args|facts)\.\w/.test(String(value))),
			`"${String(json.value)}" would be compared as text. To compare with that field, give it as the other field.`,
		],
	];
	const mistake = mistakes.find(([found]) => found);
	if (mistake) throw new SettingsError(mistake[1]);
}

function applier({ wrapper }: Field): (test: Test, value: unknown, now: number) => Truth {
	if (wrapper !== 'any' && wrapper !== 'all') return (test, value, now) => test(value, now);
	const quantify = wrapper === 'any' ? some : every;
	return (test, values, now) =>
		Array.isArray(values) ? quantify(values, (value) => test(value, now)) : undefined;
}

function reader(field: Field, where: Condition[], numberFormat: NumberFormat): Read {
	if (!field.wrapper && field.within.length === 0) return (scene) => readPlainField(field, scene);
	return (scene) => {
		const all = entriesOf(readPlainField(field, scene), field.within.length > 0);
		const kept = all && (where.length > 0 ? filtered(all, where, scene) : all);
		const values = kept && valuesWithin(kept, field.within);
		if (field.wrapper === 'count') return values?.length;
		return field.wrapper === 'sum' ? values && sum(values, numberFormat) : values;
	};
}

function filtered(entries: unknown[], where: Condition[], scene: Scene): unknown[] | undefined {
	const tests = where.map((condition) => condition.forEntries(scene, entries.length));
	const truths = entries.map((item) => {
		const withEntry = { ...scene, item };
		return every(tests, (holds) => holds(withEntry));
	});
	return truths.includes(undefined) ? undefined : entries.filter((_, index) => truths[index]);
}

/** Without this, 0.1 + 0.2 is greater than 0.3. */
export function withoutFloatError(value: number): number {
	return Number(value.toPrecision(14));
}

function sum(values: unknown[], numberFormat: NumberFormat): number | undefined {
	let total = 0;
	for (const value of values) {
		const amount = readAmount(value, numberFormat);
		if (amount.kind !== 'number') return undefined;
		total = withoutFloatError(total + amount.value);
	}
	return total;
}

function multiplied(read: Read, times: number | undefined, numberFormat: NumberFormat): Read {
	if (times === undefined) return read;
	return (scene) => {
		const amount = readAmount(read(scene), numberFormat);
		return amount.kind === 'number' ? withoutFloatError(amount.value * times) : undefined;
	};
}
