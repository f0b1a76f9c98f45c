// Turns a condition into a function once, so that judging a call parses nothing.
import { type NumberFormat, readAmount, shareCurrency } from '../../core/values/amount';
import {
	entriesOf,
	type Field,
	parseField,
	readPlainField,
	type Scene,
	valuesWithin,
} from './field';
import { type OperatorName, OPERATORS } from './operators';
import { decoded, isPresent } from './operators/as-sent';
import { MAX_PAIRS } from './operators/limits';
import { type Clock, every, type Formats, some, type Test, type Truth } from './operators/operator';
import { at, type Explanation, Mistake } from './policy-error';
import type { ConditionJson, PolicySettings } from './schema';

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

export function formatsOf({ numberFormat, dateOrder }: PolicySettings): Omit<Formats, 'partly'> {
	return { numberFormat, dateOrder };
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
		at(['where', index], () => compileCondition(inner, { ...formats, partly: undefined }, true)),
	);
	const actual = reader(field, where, formats.numberFormat);
	const other = otherField && reader(otherField, [], formats.numberFormat);
	const expected = other ? otherSide(other, json.times, formats.numberFormat) : () => json.value;

	const operator = OPERATORS[json.is];
	const fixedTest = other ? undefined : operator.prepare(json.value, formats);
	if (!other && !fixedTest) {
		throw new Mistake((say) =>
			say.doesNotFit(JSON.stringify(json.value), json.is, say.needs[operator.expects ?? 'value']),
		);
	}
	const apply = applier(field);
	const testIn = (scene: Scene): Test | undefined =>
		fixedTest ?? operator.prepare(expected(scene), formats);
	const holds = (scene: Scene): Truth => {
		const test = testIn(scene);
		return test && apply(test, actual(scene), scene);
	};
	const forEntries: Condition['forEntries'] = (scene, count) => {
		const [left, right] = [
			onceUnlessEntry(actual, field, scene),
			onceUnlessEntry(testIn, otherField, scene),
		];
		if (field.root !== 'item' && lengthOf(left(scene)) * count > MAX_PAIRS) return () => undefined;
		return (withEntry) => {
			const test = right(withEntry);
			return test && apply(test, left(withEntry), scene);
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
	const { expects } = OPERATORS[json.is];
	const mistakes: [found: unknown, Explanation][] = [
		[expects && sides !== 1, (say) => say.needsOneSide(json.is)],
		[!expects && sides > 0, (say) => say.takesNoValue(json.is)],
		[json.times !== undefined && !otherField, (say) => say.timesAlone],
		[json.where && !field.wrapper, (say) => say.whereAlone],
		[field.within.length > 0 && !field.wrapper, (say) => say.manyValues(json.field)],
		[otherField?.wrapper === 'any' || otherField?.wrapper === 'all', (say) => say.quantifiedOther],
		[otherField && expects === 'pattern', (say) => say.patternFromField],
		[
			[json.value].flat().some((value) => /^(?:args|facts)\.\w/.test(String(value))),
			(say) => say.fieldAsValue(String(json.value)),
		],
	];
	const mistake = mistakes.find(([found]) => found);
	if (mistake) throw new Mistake(mistake[1]);
}

function applier({ wrapper }: Field): (test: Test, value: unknown, clock: Clock) => Truth {
	if (wrapper !== 'any' && wrapper !== 'all') return (test, value, clock) => test(value, clock);
	const quantify = wrapper === 'any' ? some : every;
	return (test, values, clock) =>
		Array.isArray(values) ? quantify(values, (value) => test(value, clock)) : undefined;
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
	return shareCurrency(values) ? total : undefined;
}

/** Two fields that both say "null" are not equal. */
function otherSide(read: Read, times: number | undefined, numberFormat: NumberFormat): Read {
	if (times === undefined) {
		return (scene) => {
			const value = decoded(read(scene));
			return typeof value === 'string' && !isPresent(value) ? undefined : value;
		};
	}
	return (scene) => {
		const amount = readAmount(read(scene), numberFormat);
		return amount.kind === 'number' ? withoutFloatError(amount.value * times) : undefined;
	};
}
