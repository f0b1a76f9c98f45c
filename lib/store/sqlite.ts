import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import {
	type Backend,
	type Session,
	type StatementResult,
	STORE_TIMEOUT_MS,
	type TransactionKind,
} from './backend';
import { SqliteReader } from './sqlite-reader';

const WORKER_FILE = path.join(
	__dirname,
	__filename.endsWith('.ts') ? 'sqlite-worker.mts' : 'sqlite-worker.mjs',
);

/** One connection on its own thread, lent to one caller at a time. */
export class SqliteBackend implements Backend, Session {
	readonly kind = 'sqlite';
	private worker?: Worker;
	private lent = false;
	/** The kind of a transaction that has had no statement yet, and then `open`. */
	private transaction?: TransactionKind | 'open';
	private readonly waiting = new Set<() => void>();

	readonly reader: SqliteReader;

	constructor(private readonly file: string) {
		this.reader = new SqliteReader(file);
	}

	async acquire(): Promise<Session> {
		if (this.lent) await this.takeTurn();
		this.lent = true;
		return this;
	}

	release(): void {
		const [next] = this.waiting;
		if (next) next();
		else this.lent = false;
	}

	run(sql: string, parameters: readonly unknown[]): Promise<StatementResult> {
		const { transaction } = this;
		this.transaction &&= 'open';
		return this.ask({ sql, parameters, transaction });
	}

	/** It travels with the first statement: waking the thread costs more than most statements do. */
	begin(kind: TransactionKind): Promise<void> {
		this.transaction = kind;
		return Promise.resolve();
	}

	async end(how: 'commit' | 'rollback'): Promise<void> {
		const { transaction } = this;
		this.transaction = undefined;
		// With none, this is the rollback after a commit that failed.
		if (transaction === 'open' || transaction === undefined) await this.ask(how);
	}

	async close(): Promise<void> {
		// The last connection to close empties the log file, which one that only reads cannot.
		this.reader.close();
		if (!this.worker) return;
		this.worker.ref();
		this.worker.postMessage('close');
		await once(this.worker, 'exit');
	}

	private async ask(order: object | string): Promise<StatementResult> {
		const worker = (this.worker ??= this.startWorker());
		worker.ref();
		try {
			worker.postMessage(order);
			const [answer] = (await once(worker, 'message')) as [StatementResult | { error: string }];
			if ('error' in answer) throw new Error(answer.error);
			return answer;
		} finally {
			worker.unref();
		}
	}

	private startWorker(): Worker {
		mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
		const worker = new Worker(WORKER_FILE, {
			workerData: { file: this.file, timeout: STORE_TIMEOUT_MS },
			execArgv: ['--disable-warning=ExperimentalWarning'],
		});
		const forget = (): void => {
			if (this.worker === worker) this.worker = undefined;
		};
		return worker.on('error', forget).on('exit', forget);
	}

	private takeTurn(): Promise<void> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => {
				this.waiting.delete(turn);
				reject(new Error('the database stayed busy'));
			}, 2 * STORE_TIMEOUT_MS);
			const turn = (): void => {
				this.waiting.delete(turn);
				clearTimeout(timer);
				resolve();
			};
			this.waiting.add(turn);
		});
	}
}
