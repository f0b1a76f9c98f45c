import type { DatabaseKind } from './tables/migration';

/** No connection, and no one holder of a lock, is awaited for longer than this. */
export const STORE_TIMEOUT_MS = 5000;

/** A durable one outlasts a loss of power. A routine one need only outlast the process. */
export type TransactionKind = 'durable' | 'routine';

/** Kysely hands a driver no setting of our own, so this level, PostgreSQL's default, marks a routine one. */
export const ROUTINE_LEVEL = 'read committed';

export interface StatementResult {
	rows: unknown[];
	changes: number;
}

/** A connection that one caller holds until it releases it. */
export interface Session {
	run(sql: string, parameters: readonly unknown[]): Promise<StatementResult>;
	begin(kind: TransactionKind): Promise<void>;
	end(how: 'commit' | 'rollback'): Promise<void>;
	release(): void;
}

/** All that differs between the databases, apart from the SQL dialect. */
export interface Backend {
	kind: DatabaseKind;
	acquire(): Promise<Session>;
	close(): Promise<void>;
}
