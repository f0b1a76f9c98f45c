import {
	type Dialect,
	Kysely,
	PostgresAdapter,
	PostgresIntrospector,
	PostgresQueryCompiler,
	SqliteAdapter,
	SqliteIntrospector,
	SqliteQueryCompiler,
} from 'kysely';
import { StoreDriver } from './driver';
import { poolSizeOf, type StoreLocation } from './location';
import { migrate } from './migrate';
import type { SqliteReader } from './sqlite-reader';
import type { Store, Tables } from './store';

/** SqliteBackend does the queueing, with a time limit, which Kysely's own lock lacks. */
class QueuedSqliteAdapter extends SqliteAdapter {
	/** See `inOneTrip`. */
	readonly takesBatches = true;

	/** See `preparedRows`. */
	constructor(readonly reader: SqliteReader) {
		super();
	}

	override get supportsMultipleConnections(): boolean {
		return true;
	}
}

async function dialectFor(location: StoreLocation): Promise<Dialect> {
	if (location.kind === 'sqlite') {
		const { SqliteBackend } = await import('./sqlite.js');
		const backend = new SqliteBackend(location.file);
		return {
			createDriver: () => new StoreDriver(backend),
			createAdapter: () => new QueuedSqliteAdapter(backend.reader),
			createQueryCompiler: () => new SqliteQueryCompiler(),
			createIntrospector: (db) => new SqliteIntrospector(db),
		};
	}
	const { PostgresBackend } = await import('./postgres.js');
	return {
		createDriver: () => new StoreDriver(new PostgresBackend(location.url, poolSizeOf(location))),
		createAdapter: () => new PostgresAdapter(),
		createQueryCompiler: () => new PostgresQueryCompiler(),
		createIntrospector: (db) => new PostgresIntrospector(db),
	};
}

/** Opens a store and brings it to the current format. The caller ends it with `destroy()`. */
export async function openStore(location: StoreLocation): Promise<Store> {
	const db = new Kysely<Tables>({ dialect: await dialectFor(location) });
	try {
		await migrate(db, location.kind);
		return db;
	} catch (error) {
		await db.destroy();
		throw error;
	}
}
