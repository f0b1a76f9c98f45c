// Reads n8n's and Holdpoint's databases, which may be restarting.
import pRetry from 'p-retry';
import { Client } from 'pg';
import { LOOPBACK } from '../host/ports';
import { POSTGRES_USER } from '../host/postgres';
import type { QueueMode } from '../host/queue-mode';

export const PATIENTLY = { retries: 100, maxTimeout: 3000 };

function rowsOf<Row extends object>(connectionString: string, query: string): Promise<Row[]> {
	return pRetry(async () => {
		const client = new Client({ connectionString }).on('error', () => undefined);
		await client.connect();
		return (await client.query<Row>(query).finally(() => client.end())).rows;
	}, PATIENTLY);
}

export class Records {
	constructor(private readonly cluster: QueueMode) {}

	ofN8n<Row extends object>(query: string): Promise<Row[]> {
		const { port } = this.cluster.postgres;
		return rowsOf(`postgres://${POSTGRES_USER}@${LOOPBACK}:${port}/postgres`, query);
	}

	ofStore<Row extends object>(query: string): Promise<Row[]> {
		return rowsOf(this.cluster.databaseUrl, query);
	}

	/** The status of each execution that has not succeeded, by its ID. */
	async unfinished(): Promise<Map<string, string>> {
		const rows = await this.ofN8n<{ id: string; status: string }>(
			`select id::text, status from execution_entity where status <> 'success'`,
		);
		return new Map(rows.map(({ id, status }) => [id, status]));
	}
}
