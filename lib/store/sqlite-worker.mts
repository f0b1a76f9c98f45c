// node:sqlite blocks its thread while it waits for a lock or the disk. Here, that is not n8n's.
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { parentPort, workerData } from 'node:worker_threads';

type Transaction = 'durable' | 'routine' | 'open';
type Statement = { sql: string; parameters: SQLInputValue[]; transaction?: Transaction };
type Order = Statement | 'commit' | 'rollback';
type Result = { rows: unknown[]; changes: number };

const MAX_CACHED_STATEMENTS = 300;
const { file, timeout } = workerData as { file: string; timeout: number };
const database = new DatabaseSync(file, { timeout });
// Erased text must not linger in the file's free pages.
database.exec('pragma secure_delete = on');
const statements = new Map<string, { statement: StatementSync; givesRows: boolean }>();

function run(sql: string, parameters: SQLInputValue[]): Result {
	let prepared = statements.get(sql);
	if (!prepared) {
		const statement = database.prepare(sql);
		prepared = { statement, givesRows: statement.columns().length > 0 };
		if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
		// A pragma takes effect when it is prepared, so it cannot be reused.
		if (!sql.startsWith('pragma')) statements.set(sql, prepared);
	}
	const { statement, givesRows } = prepared;
	if (!givesRows) return { rows: [], changes: Number(statement.run(...parameters).changes) };
	const rows = statement.all(...parameters);
	return { rows, changes: rows.length };
}

/** All of the statements or none, inside a transaction or not. See batch.ts. */
function runBatch(batch: Statement[]): Result {
	const own = !database.isTransaction;
	if (own) database.exec('begin immediate');
	try {
		for (const { sql, parameters } of batch) run(sql, parameters);
		if (own) database.exec('commit');
	} finally {
		if (own && database.isTransaction) database.exec('rollback');
	}
	return { rows: [], changes: 0 };
}

let waitsForDisk = false;

function enter(transaction: Transaction): void {
	if (transaction === 'open') {
		// It could not begin, or SQLite has rolled it back. By itself, a statement would be kept.
		if (!database.isTransaction) throw new Error('the transaction was lost');
		return;
	}
	waitsForDisk = transaction === 'durable';
	if (waitsForDisk) database.exec('pragma synchronous = full');
	database.exec('begin immediate');
}

function obey(order: Order): Result {
	try {
		if (typeof order === 'object') {
			if (order.transaction) enter(order.transaction);
			if (order.sql === 'batch') return runBatch(order.parameters as unknown as Statement[]);
			return run(order.sql, order.parameters);
		}
		// After a full disk SQLite has rolled back by itself.
		if (order === 'commit' || database.isTransaction) database.exec(order);
		return { rows: [], changes: 0 };
	} finally {
		if (waitsForDisk && !database.isTransaction) {
			database.exec('pragma synchronous = normal');
			waitsForDisk = false;
		}
	}
}

parentPort?.on('message', (message: Order | 'close') => {
	if (message === 'close') {
		database.close();
		parentPort?.close();
		return;
	}
	try {
		parentPort?.postMessage(obey(message));
	} catch (error) {
		parentPort?.postMessage({ error: (error as Error).message });
	}
});
