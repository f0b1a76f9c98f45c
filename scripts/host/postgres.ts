// A throwaway PostgreSQL server on loopback.
import { randomUUID } from 'node:crypto';
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from 'pg';
import { fromCondaForge } from './conda';
import { freePort, LOOPBACK } from './ports';
import { findOnPath, run, ServerProcess } from './programs';

export const POSTGRES_USER = 'tester';

/** PostgreSQL refuses to run as root, so root runs it as "nobody". */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
/** "nobody" cannot enter root's home, where the usual cache is. */
const CACHE_FOR_NOBODY = '/var/cache/holdpoint';

export interface Postgres {
	port: number;
	/** To stop the server and start it again, on the same port and data. */
	process: ServerProcess;
	/** With `tls`, the server's self-signed certificate, for `sslrootcert`. */
	certificateFile: string;
	/** Creates an empty database and returns its URL. */
	createDatabase: () => Promise<string>;
	close: () => Promise<void>;
}

/** The folder of `initdb`, `pg_dump` and the rest. */
export async function postgresPrograms(): Promise<string> {
	const initdb = findOnPath('initdb');
	if (initdb) return path.dirname(realpathSync(initdb));
	return fromCondaForge('PostgreSQL', 'postgresql=17', NOBODY && CACHE_FOR_NOBODY);
}

/** Gives the server a certificate, and makes it refuse any connection without TLS. */
async function requireTls(data: string): Promise<void> {
	const openssl = findOnPath('openssl');
	if (!openssl) throw new Error('openssl was not found on the PATH. The TLS tests need it.');
	const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -keyout server.key -out server.crt';
	const names = [
		'-subj',
		'/CN=localhost',
		'-addext',
		`subjectAltName=DNS:localhost,IP:${LOOPBACK}`,
	];
	await run(openssl, [...request.split(' '), ...names], { cwd: data });
	if (NOBODY) chownSync(path.join(data, 'server.key'), NOBODY.uid, NOBODY.gid);
	writeFileSync(path.join(data, 'pg_hba.conf'), `hostssl all all ${LOOPBACK}/32 trust\n`);
}

export async function startPostgres({ tls = false } = {}): Promise<Postgres> {
	const bin = await postgresPrograms();
	const data = mkdtempSync(path.join(tmpdir(), 'holdpoint-postgres-'));
	if (NOBODY) chownSync(data, NOBODY.uid, NOBODY.gid);
	const options = { ...NOBODY, cwd: data, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
	const setUp = ['-D', data, '-U', POSTGRES_USER, '-A', 'trust', '-E', 'UTF8', '--no-sync'];
	await run(path.join(bin, 'initdb'), setUp, options);
	if (tls) await requireTls(data);

	const port = await freePort();
	const urlOf = (database: string): string =>
		`postgres://${POSTGRES_USER}@${LOOPBACK}:${port}/${database}`;
	const query = async (sql: string): Promise<true> => {
		const connectionString = urlOf('postgres') + (tls ? '?sslmode=no-verify' : '');
		const client = new Client({ connectionString });
		await client.connect();
		await client.query(sql).finally(() => client.end());
		return true;
	};
	const settings = {
		port,
		listen_addresses: LOOPBACK,
		unix_socket_directories: '',
		ssl: tls,
		fsync: false,
	};
	const logFile = `${data}.log`;
	const server = new ServerProcess({
		name: 'PostgreSQL',
		command: path.join(bin, 'postgres'),
		args: ['-D', data, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
		options,
		logFile,
		isReady: () => query('select 1'),
		// On SIGTERM it would wait for its clients to leave.
		stopSignal: 'SIGINT',
	});
	await server.start();
	return {
		port,
		process: server,
		certificateFile: path.join(data, 'server.crt'),
		async createDatabase() {
			const name = `test_${randomUUID().slice(0, 8)}`;
			await query(`create database ${name}`);
			return urlOf(name);
		},
		async close() {
			await server.stop();
			for (const file of [data, logFile]) rmSync(file, { recursive: true, force: true });
		},
	};
}
