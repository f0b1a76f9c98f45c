import { sql } from 'kysely';
import { Client } from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../lib/store/open';
import { readSetting, writeSetting } from '../../lib/store/settings';
import { atomically } from '../../lib/store/store';
import { waitFor } from '../../scripts/host/wait';
import { behindPooler } from '../support/pooler';
import { freshDatabaseUrl, ownPostgres } from '../support/postgres';

async function open(url: string, poolSize?: number) {
	const db = await openStore({ kind: 'postgres', url, poolSize });
	onTestFinished(() => db.destroy());
	return db;
}

async function isEncrypted(url: string) {
	const query = sql<{ ssl: boolean }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
	return (await query.execute(await open(url))).rows[0]!.ssl;
}

it('uses TLS, and checks the certificate unless told not to', async () => {
	const { createDatabase, certificateFile } = await ownPostgres({ tls: true });
	const url = await createDatabase();
	expect(await isEncrypted(`${url}?sslmode=verify-full&sslrootcert=${certificateFile}`)).toBe(true);
	expect(await isEncrypted(`${url}?sslmode=no-verify`)).toBe(true);

	await expect(open(url)).rejects.toThrow(/no encryption.*add sslmode=verify-full/);
	for (const mode of ['verify-full', 'verify-ca', 'require', 'prefer', 'mistyped']) {
		await expect(open(`${url}?sslmode=${mode}`)).rejects.toThrow(/self-signed.*sslrootcert=/);
	}
	await expect(open(`${url}?sslrootcert=${certificateFile}.missing`)).rejects.toThrow('ENOENT');
});

it.each(['verify-full', 'prefer'])('never falls back to plain text under %s', async (mode) => {
	await expect(open(`${await freshDatabaseUrl()}?sslmode=${mode}`)).rejects.toThrow(
		'does not support SSL',
	);
});

it('serves many callers on no more connections than its pool has', async () => {
	const db = await open(await freshDatabaseUrl(), 3);
	const query = sql<{ pid: number }>`select pg_backend_pid() as pid, pg_sleep(0.02)`;
	const answers = await Promise.all(Array.from({ length: 40 }, () => query.execute(db)));
	expect(new Set(answers.map(({ rows }) => rows[0]!.pid)).size).toBe(3);
});

it('waits in a queue for one row for as long as the queue moves', async () => {
	const db = await open(await freshDatabaseUrl());
	const holdForASecond = (value: number) =>
		atomically(db, async (transaction) => {
			await writeSetting(transaction, 'wanted by all', value);
			await sql`select pg_sleep(1)`.execute(transaction);
			return value;
		});
	const turns = [1, 2, 3, 4, 5, 6, 7];
	expect(await Promise.all(turns.map(holdForASecond))).toEqual(turns);
});

it('gives up on a slow statement, and on the wait for a connection, and goes on', async () => {
	const [db, narrow] = [
		await open(await freshDatabaseUrl()),
		await open(await freshDatabaseUrl(), 1),
	];
	const held = await narrow.startTransaction().execute();
	await Promise.all([
		expect(sql`select pg_sleep(600)`.execute(db)).rejects.toThrow('statement timeout'),
		expect(readSetting(narrow, 'a')).rejects.toThrow(/timeout.*HOLDPOINT_DATABASE_POOL_SIZE/),
	]);
	await held.rollback().execute();
	for (const store of [db, narrow]) {
		await waitFor('the store', () =>
			writeSetting(store, 'a', 1).then(
				() => true,
				() => false,
			),
		);
	}
	// A worker that freezes inside a transaction must not keep its locks for good.
	const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(db);
	expect(rows).toEqual([{ idle_in_transaction_session_timeout: '30s' }]);
});

it("needs only a schema of its own, beside n8n's tables of the same names", async () => {
	const url = await freshDatabaseUrl();
	const admin = new Client({ connectionString: url });
	await admin.connect();
	onTestFinished(() => admin.end());
	await admin.query(`create table settings (key text, value text);
		create role narrow login; create schema holdpoint authorization narrow`);

	await writeSetting(await open(url.replace(/\/\/\w+@/, '//narrow@')), 'a', 1);
	expect((await admin.query('select * from holdpoint.settings')).rowCount).toBe(1);
	expect((await admin.query('select * from public.settings')).rowCount).toBe(0);
});

it('keeps its schema and time-outs behind a pooler in transaction mode', async () => {
	const db = await open(await behindPooler(await freshDatabaseUrl()), 1);
	await writeSetting(db, 'alone', 'kept');
	await expect(sql`select 1 / 0`.execute(db)).rejects.toThrow('division by zero');
	const undone = atomically(db, async (transaction) => {
		await writeSetting(transaction, 'alone', 'lost');
		throw new Error('changed my mind');
	});
	await expect(undone).rejects.toThrow('changed my mind');
	expect(await readSetting(db, 'alone')).toBe('kept');
	expect((await sql`show lock_timeout`.execute(db)).rows).toEqual([{ lock_timeout: '5s' }]);
});
