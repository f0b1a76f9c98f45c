import type {
	CompiledQuery,
	DatabaseConnection,
	Driver,
	QueryResult,
	TransactionSettings,
} from 'kysely';
import { messageOf, StoreError } from '../core/errors';
import { type Backend, ROUTINE_LEVEL, type Session } from './backend';
import { Rest } from './rest';

type Attempt = <Result>(work: () => Promise<Result>) => Promise<Result>;

class Connection implements DatabaseConnection {
	constructor(
		readonly session: Session,
		private readonly attempt: Attempt,
	) {}

	async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
		const { rows, changes } = await this.attempt(() => this.session.run(sql, parameters));
		return { rows: rows as Row[], numAffectedRows: BigInt(changes) };
	}

	streamQuery(): never {
		throw new Error('The store is read in pages, not as a stream');
	}
}

/** Lets Kysely use either backend, and turns each of their failures into a StoreError. */
export class StoreDriver implements Driver {
	private readonly rest = new Rest();

	constructor(private readonly backend: Backend) {}

	async init(): Promise<void> {}

	async acquireConnection(): Promise<Connection> {
		this.rest.throwIfResting();
		return new Connection(await this.attempt(() => this.backend.acquire()), this.attempt);
	}

	async beginTransaction({ session }: Connection, settings: TransactionSettings): Promise<void> {
		const kind = settings.isolationLevel === ROUTINE_LEVEL ? 'routine' : 'durable';
		await this.attempt(() => session.begin(kind));
	}

	async commitTransaction({ session }: Connection): Promise<void> {
		await this.attempt(() => session.end('commit'));
	}

	async rollbackTransaction({ session }: Connection): Promise<void> {
		await this.attempt(() => session.end('rollback'));
	}

	releaseConnection({ session }: Connection): Promise<void> {
		session.release();
		return Promise.resolve();
	}

	async destroy(): Promise<void> {
		await this.backend.close();
	}

	private readonly attempt: Attempt = async (work) => {
		const started = performance.now();
		try {
			return await work();
		} catch (cause) {
			const error = new StoreError(`Holdpoint's store failed: ${messageOf(cause)}`, { cause });
			this.rest.noteFailure(error, started);
			throw error;
		}
	};
}
