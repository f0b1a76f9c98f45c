import { DatabaseError, Pool, type PoolClient, TypeOverrides, types } from 'pg';
import { messageOf } from '../core/errors';
import { type Backend, type Session, type StatementResult, STORE_TIMEOUT_MS } from './backend';

/** Our tables have a schema of their own, so the database may be the one that n8n uses. */
export const POSTGRES_SCHEMA = 'holdpoint';

/**
 * Longer than the lock's time-out, which starts anew with each holder: a queue that moves, as at a
 * shared budget on busy workers, is no fault.
 */
const STATEMENT_TIMEOUT_MS = 3 * STORE_TIMEOUT_MS;

const SETTINGS = {
	search_path: POSTGRES_SCHEMA,
	lock_timeout: STORE_TIMEOUT_MS,
	statement_timeout: STATEMENT_TIMEOUT_MS,
	idle_in_transaction_session_timeout: 6 * STORE_TIMEOUT_MS,
};

function settingsFor(span: 'session' | 'local'): string {
	return Object.entries(SETTINGS)
		.map(([name, value]) => `set ${span} ${name} to ${value}`)
		.join('; ');
}

/** A pooler gives each client a process ID of its own making, as the real one keeps changing. */
async function isBehindPooler(client: PoolClient): Promise<boolean> {
	const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
	return rows[0]?.pid !== (client as PoolClient & { processID: number }).processID;
}

/** After a failover or a full disk, a connection stays read-only though a new one could write. */
const READ_ONLY = '25006';

const CONNECTION_HINTS: [sign: RegExp, hint: string][] = [
	[/no encryption|SSL off/, 'add sslmode=verify-full to the URL'],
	[
		/self.signed certificate|unable to (verify|get).* certificate/,
		"add sslrootcert=<the file of the server's authority> to the URL",
	],
	[
		/timeout exceeded when trying to connect/,
		'no connection came free: if the database is well, raise HOLDPOINT_DATABASE_POOL_SIZE',
	],
];

function withHint(cause: unknown): unknown {
	const [, hint] = CONNECTION_HINTS.find(([sign]) => sign.test(messageOf(cause))) ?? [];
	return hint ? new Error(`${messageOf(cause)} (${hint})`, { cause }) : cause;
}

export class PostgresBackend implements Backend {
	readonly kind = 'postgres';
	private readonly pool: Pool;
	private readonly behindPooler = new WeakMap<PoolClient, boolean>();

	constructor(url: string, poolSize: number) {
		const asNumbers = new TypeOverrides();
		asNumbers.setTypeParser(types.builtins.INT8, Number);
		asNumbers.setTypeParser(types.builtins.NUMERIC, Number);
		this.pool = new Pool({
			connectionString: url,
			application_name: 'holdpoint',
			max: poolSize,
			types: asNumbers,
			keepAlive: true,
			allowExitOnIdle: true,
			connectionTimeoutMillis: STORE_TIMEOUT_MS,
			// The server's own limit comes first; this one is for a server that has gone silent.
			query_timeout: STATEMENT_TIMEOUT_MS + 1000,
		});
		// A cut connection also fails its query. Unheard, the event would end n8n's process.
		const alreadyReported = (): void => {};
		this.pool.on('error', alreadyReported);
		this.pool.on('connect', (client) => client.on('error', alreadyReported));
	}

	async acquire(): Promise<Session> {
		const client = await this.pool.connect().catch((error: unknown) => {
			throw withHint(error);
		});
		if (!this.behindPooler.has(client)) {
			try {
				const isPooled = await isBehindPooler(client);
				if (!isPooled) await client.query(settingsFor('session'));
				this.behindPooler.set(client, isPooled);
			} catch (error) {
				client.release(true);
				throw error;
			}
		}
		return this.behindPooler.get(client) ? new PooledSession(client) : new PostgresSession(client);
	}

	async close(): Promise<void> {
		await this.pool.end();
	}
}

class PostgresSession implements Session {
	protected broken = false;

	constructor(private readonly client: PoolClient) {}

	async run(sql: string, parameters: readonly unknown[] = []): Promise<StatementResult> {
		try {
			const { rows, rowCount } = await this.client.query(sql, parameters.map(withoutNul));
			return { rows, changes: rowCount ?? 0 };
		} catch (error) {
			this.broken ||=
				!(error instanceof DatabaseError) || error.severity === 'FATAL' || error.code === READ_ONLY;
			throw error;
		}
	}

	async begin(): Promise<void> {
		await this.run('begin');
	}

	async end(how: 'commit' | 'rollback'): Promise<void> {
		// Closing a broken connection rolls back, without a second wait for a silent server.
		if (how === 'commit' || !this.broken) await this.run(how);
	}

	release(): void {
		this.client.release(this.broken);
	}
}

/**
 * A pooler may lend each transaction another server connection, which other programs then get. So every
 * statement runs in a transaction, whose settings end with it.
 */
class PooledSession extends PostgresSession {
	private isOpen = false;

	override async run(sql: string, parameters?: readonly unknown[]): Promise<StatementResult> {
		if (this.isOpen) return super.run(sql, parameters);
		await this.begin();
		const result = await super.run(sql, parameters).catch(async (error: unknown) => {
			await this.end('rollback');
			throw error;
		});
		await this.end('commit');
		return result;
	}

	override async begin(): Promise<void> {
		this.isOpen = true;
		await this.run(`begin; ${settingsFor('local')}`).catch((error: unknown) => {
			this.broken = true;
			throw error;
		});
	}

	override async end(how: 'commit' | 'rollback'): Promise<void> {
		await super.end(how).finally(() => (this.isOpen = false));
	}
}

/** PostgreSQL refuses text with a NUL in it, and a customer can send one. */
function withoutNul(parameter: unknown): unknown {
	return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter;
}
