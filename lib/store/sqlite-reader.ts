// Waking SQLite's thread costs ten times as much as finding a few rows by an index.
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 100;

/** A second connection, on n8n's own thread. It sees what is committed, and waits for no lock. */
export class SqliteReader {
	private database?: DatabaseSync;
	private isClosed = false;
	private readonly statements = new LRUCache<string, StatementSync>({ max: STATEMENTS_KEPT });

	constructor(private readonly file: string) {}

	/** Nothing if it cannot answer now. The store's thread then waits for the lock, or names the fault. */
	read<Row>({ sql, parameters }: CompiledQuery<Row>): Row[] | undefined {
		if (this.isClosed) return undefined;
		try {
			this.database ??= new DatabaseSync(this.file, { readOnly: true, timeout: 0 });
			let statement = this.statements.get(sql);
			if (!statement) this.statements.set(sql, (statement = this.database.prepare(sql)));
			return statement.all(...(parameters as SQLInputValue[])).map((row) => ({ ...row }) as Row);
		} catch {
			return undefined;
		}
	}

	close(): void {
		this.isClosed = true;
		this.database?.close();
		this.database = undefined;
	}
}
