// A field as a policy names it: `args.amount`, `facts.orders[*].id` or `sum(args.items[*].price)`.
import { type FieldPath, parsePath, readPath } from '../../core/values/field-path';
import { decoded, readAsSent, UNREADABLE } from './operators/as-sent';
import { MAX_LIST_LENGTH } from './operators/limits';
import type { Clock } from './operators/operator';
import { Mistake } from './policy-error';

/** All that a condition can see. */
export interface Scene extends Clock {
	action: string;
	args: unknown;
	facts: unknown;
	segment: string | undefined;
	/** The list entry that a `where` is looking at. */
	item?: unknown;
}

const ROOTS = ['args', 'facts', 'action', 'segment', 'item'] as const;
const WRAPPED = /^(any|all|count|sum)\((.*)\)$/s;

export type Wrapper = 'any' | 'all' | 'count' | 'sum';

export interface Field {
	/** As written, without a function around it. */
	text: string;
	/** For people: without `args.` or `facts.`. */
	label: string;
	wrapper: Wrapper | undefined;
	root: (typeof ROOTS)[number];
	/** Up to the first `[*]`. */
	path: FieldPath;
	/** What follows each `[*]`. */
	within: FieldPath[];
}

export function pathOf(text: string): FieldPath {
	try {
		return parsePath(text);
	} catch {
		throw new Mistake((say) => say.notAField(text));
	}
}

export function unwrapField(text: string): [wrapper: Wrapper | undefined, inner: string] {
	const [, wrapper, inner = text] = WRAPPED.exec(text.trim()) ?? [];
	return [wrapper as Wrapper | undefined, inner.trim()];
}

export function parseField(text: string, insideWhere = false): Field {
	const [wrapper, inner] = unwrapField(text);
	const [head = [], ...within] = inner.split('[*]').map(pathOf);
	const [first, ...path] = head;
	const root = ROOTS.find((name) => name === first && (insideWhere || name !== 'item'));
	const holdsFields = root === 'args' || root === 'facts';
	if (!root || (holdsFields ? path.length === 0 : root !== 'item' && path.length > 0)) {
		throw new Mistake((say) => say.noRoot(text));
	}
	const name = inner.replace(/^(?:args|facts(?:\.\$\d+)?)\./, '');
	return {
		text: inner,
		label: wrapper ? `${wrapper}(${name})` : name,
		wrapper,
		root,
		path,
		within,
	};
}

/** A field that names one value, such as an amount. */
export function parsePlainField(text: string): Field {
	const field = parseField(text);
	if (field.wrapper || field.within.length > 0) {
		throw new Mistake((say) => say.notSingle(text));
	}
	return field;
}

export function readPlainField(field: Field, scene: Scene): unknown {
	const root = scene[field.root];
	const value = readPath(root, field.path);
	if (value !== undefined) return value;
	const sent = readAsSent(root, field.path);
	// A record that came as "not found" is missing, not doubtful.
	return sent === UNREADABLE && field.root === 'facts' ? undefined : sent;
}

/** The entries of a list, or the values of a record that is keyed by ID. */
export function entriesOf(sent: unknown, recordsToo: boolean): unknown[] | undefined {
	const value = decoded(sent);
	const isRecord = recordsToo && typeof value === 'object' && value !== null;
	const entries = Array.isArray(value) ? value : isRecord ? Object.values(value) : undefined;
	return entries && entries.length <= MAX_LIST_LENGTH ? entries : undefined;
}

/** Follows each `[*]` from the entries of the first list. An entry that lacks the field gives a gap. */
export function valuesWithin(entries: unknown[], within: FieldPath[]): unknown[] | undefined {
	let values = entries;
	for (const [depth, path] of within.entries()) {
		if (depth > 0) {
			const lists = values.map((value) => entriesOf(value, true));
			if (lists.includes(undefined)) return undefined;
			values = lists.flat();
		}
		values = values.map((value) => readAsSent(value, path));
	}
	return values;
}
