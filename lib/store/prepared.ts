// Kysely takes longer to write out a small statement than the database takes to run it.
import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { SqliteReader } from './sqlite-reader';
import type { Store } from './store';

/** A list of any length is a shape of its own. */
const SHAPES_KEPT = 32;

type Value = string | number | boolean | null | undefined | readonly string[];
type Values<Given> = { [Name in keyof Given]: Value };
type Write<Given, Row> = (db: Store, values: Given) => { compile(): CompiledQuery<Row> };

/** Stands for a value while a statement is written out. */
class Blank {
	constructor(
		readonly name: string,
		readonly place?: number,
	) {}
}

function shapes(value: unknown): value is boolean | undefined {
	return value === undefined || typeof value === 'boolean';
}

function blankFor(name: string, value: unknown): unknown {
	if (shapes(value)) return value;
	return Array.isArray(value) ? value.map((_one, at) => new Blank(name, at)) : new Blank(name);
}

/**
 * A statement that is written out once for each shape of its values. `write` may go by a boolean, by
 * whether a value is undefined and by a list's length. It must not read or compute with anything else.
 */
export function prepared<Given extends Values<Given>, Row>(
	write: Write<Given, Row>,
): (db: Store, values: Given) => CompiledQuery<Row> {
	const byDialect = new WeakMap<object, LRUCache<string, CompiledQuery<Row>>>();
	return (db, values) => {
		const given = values as Record<string, Value>;
		let shape = '';
		for (const name in given) {
			const value = given[name];
			shape += `${name}:${shapes(value) ? value : Array.isArray(value) ? value.length : ''},`;
		}
		const { adapter } = db.getExecutor();
		const written = byDialect.get(adapter) ?? new LRUCache({ max: SHAPES_KEPT });
		let statement = written.get(shape);
		if (!statement) {
			const blanks = Object.entries(given).map(([name, value]) => [name, blankFor(name, value)]);
			statement = write(db, Object.fromEntries(blanks) as Given).compile();
			byDialect.set(adapter, written.set(shape, statement));
		}
		const parameters = statement.parameters.map((one) => {
			if (!(one instanceof Blank)) return one;
			return one.place === undefined ? given[one.name] : (given[one.name] as string[])[one.place];
		});
		return { ...statement, parameters };
	};
}

/** The same, run for its rows. A select may run on the caller's thread, so it must go by an index. */
export function preparedRows<Given extends Values<Given>, Row>(
	write: Write<Given, Row>,
): (db: Store, values: Given) => Promise<Row[]> {
	const statementOf = prepared(write);
	return async (db, values) => {
		const statement = statementOf(db, values);
		const { reader } = db.getExecutor().adapter as { reader?: SqliteReader };
		const isPlainRead = statement.query.kind === 'SelectQueryNode' && !db.isTransaction;
		return (isPlainRead && reader?.read(statement)) || (await db.executeQuery(statement)).rows;
	};
}
