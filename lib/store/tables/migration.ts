// What a step that changes the store's format works with.
import type { CreateTableBuilder, Kysely } from 'kysely';

/** A store of an earlier format, whose tables today's types do not describe. */
export type Migrating = Kysely<Record<string, Record<string, unknown>>>;

export type DatabaseKind = 'sqlite' | 'postgres';

/** Adds `seq`, a primary key that numbers the rows as they come and is never used twice. */
export function withSerial<Table extends string>(
	table: CreateTableBuilder<Table>,
	kind: DatabaseKind,
): CreateTableBuilder<Table, 'seq'> {
	return kind === 'sqlite'
		? table.addColumn('seq', 'integer', (column) => column.primaryKey().autoIncrement())
		: table.addColumn('seq', 'bigserial', (column) => column.primaryKey());
}
