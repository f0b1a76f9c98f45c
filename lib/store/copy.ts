// Moves a SQLite store to PostgreSQL. It knows no table by name, so a new one needs no change here.
import { existsSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { type Kysely, sql, type TableMetadata } from 'kysely';
import { messageOf, StoreError } from '../core/errors';
import { STORE_TIMEOUT_MS } from './backend';
import { postgresAt } from './location';
import { refuseNewerFormat, STORE_FORMAT } from './migrate';
import { openStore } from './open';
import { POSTGRES_SCHEMA } from './postgres';

/** One insert stays well inside PostgreSQL's 65,535 parameters and the statement time-out. */
const VALUES_PER_INSERT = 10_000;
const CHARACTERS_PER_INSERT = 2_000_000;

type Row = Record<string, unknown>;
type AnyStore = Kysely<Record<string, Row>>;

/**
 * Copies the store as it is at one moment, all or nothing, and gives the number of rows by table.
 * The file is only read. The database must hold nothing of Holdpoint's yet.
 */
export async function copyStore(file: string, url: string): Promise<Record<string, number>> {
	const location = postgresAt(url);
	const source = await openSnapshot(file);
	try {
		const target = (await openStore(location)) as unknown as AnyStore;
		return await target
			.transaction()
			.execute((transaction) => copyTables(source, transaction))
			.finally(() => target.destroy());
	} finally {
		source.close();
	}
}

async function openSnapshot(file: string): Promise<DatabaseSync> {
	if (!existsSync(file)) throw new StoreError(`There is no store at ${file}.`);
	const sqlite = await import('node:sqlite');
	let source: DatabaseSync | undefined;
	try {
		source = new sqlite.DatabaseSync(file, { readOnly: true, timeout: STORE_TIMEOUT_MS });
		// From its first read on, this transaction does not see what others write.
		source.exec('begin');
		const version = Number(source.prepare('select version from format').get()?.version);
		refuseNewerFormat(version);
		if (version === STORE_FORMAT) return source;
		throw new StoreError(
			`This store has format ${version}. Let n8n use it once with this version of Holdpoint, ` +
				`which brings it to format ${STORE_FORMAT}, and copy it then.`,
		);
	} catch (cause) {
		source?.close();
		if (cause instanceof StoreError) throw cause;
		throw new StoreError(`${file} cannot be read as a Holdpoint store: ${messageOf(cause)}.`, {
			cause,
		});
	}
}

async function copyTables(source: DatabaseSync, target: AnyStore): Promise<Record<string, number>> {
	const tables = (await target.introspection.getTables()).filter(
		({ schema, name, isView }) => schema === POSTGRES_SCHEMA && name !== 'format' && !isView,
	);
	for (const { name } of tables) await claimEmpty(target, name);
	const copied: Record<string, number> = {};
	for (const table of tables) {
		let count = 0;
		for (const rows of batchesOf(source, table)) {
			await target.insertInto(table.name).values(rows).execute();
			count += rows.length;
		}
		await continueNumbering(source, target, table);
		copied[table.name] = count;
	}
	return copied;
}

/** The lock keeps the table empty, against a running n8n or a second copy. */
async function claimEmpty(target: AnyStore, table: string): Promise<void> {
	await sql`lock table ${sql.table(table)} in exclusive mode`.execute(target);
	if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
		throw new StoreError(
			`The database already holds Holdpoint's data, in "${table}". Nothing was copied. ` +
				`Copy to an empty database, or drop its schema "${POSTGRES_SCHEMA}" first.`,
		);
	}
}

function* batchesOf(source: DatabaseSync, { name, columns }: TableMetadata): Generator<Row[]> {
	// SQLite keeps a fraction in a column of whole numbers, and PostgreSQL refuses it.
	const whole = columns.filter(({ dataType }) => dataType.startsWith('int'));
	let rows: Row[] = [];
	let characters = 0;
	for (const row of source.prepare(`select * from "${name}"`).iterate()) {
		for (const column of whole) {
			const value = row[column.name];
			if (typeof value === 'number') row[column.name] = Math.round(value);
		}
		for (const value of Object.values(row)) {
			if (typeof value === 'string') characters += value.length;
		}
		rows.push(row);
		if (rows.length * columns.length >= VALUES_PER_INSERT || characters >= CHARACTERS_PER_INSERT) {
			yield rows;
			rows = [];
			characters = 0;
		}
	}
	if (rows.length > 0) yield rows;
}

/** From the highest number ever given, which may be that of a row since deleted. */
async function continueNumbering(
	source: DatabaseSync,
	target: AnyStore,
	{ name, columns }: TableMetadata,
): Promise<void> {
	const serial = columns.find((column) => column.isAutoIncrementing);
	const last = source.prepare('select seq from sqlite_sequence where name = ?').get(name)?.seq;
	if (!serial || !last) return;
	await sql`select setval(pg_get_serial_sequence(${`"${name}"`}, ${serial.name}), ${last})`.execute(
		target,
	);
}
