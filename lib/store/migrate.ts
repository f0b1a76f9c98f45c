import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { messageOf, StoreError } from '../core/errors';
import { STORE_TIMEOUT_MS } from './backend';
import type { Store } from './store';
import { addKeyHolders, createActionTables } from './tables/actions';
import { createAttemptTables } from './tables/attempts';
import { addCaseEndings } from './tables/case-endings';
import { createCaseTables } from './tables/cases';
import { createConversationTables } from './tables/conversations';
import { createDeskTables } from './tables/desk';
import { createEventTables } from './tables/events';
import { createMetricTables } from './tables/metrics';
import type { DatabaseKind, Migrating } from './tables/migration';
import { createNoticeTables } from './tables/notices';
import { createSavedAnswerTables } from './tables/saved-answers';
import { createSettingTables } from './tables/settings';
import { addToolCallEffects, createToolCallTables } from './tables/tool-calls';
import { createTurnTables } from './tables/turns';
import { createVerdictTables, noteLastVerdict } from './tables/verdicts';
import { prepareForProviders } from './tables/waiting-messages';

type Step = (db: Migrating, kind: DatabaseKind) => Promise<void>;

/** The steps that lead to each format, from 1. A released format's steps never change. */
export const FORMATS: Step[][] = [
	[
		// Format 1
		createSettingTables,
		createVerdictTables,
		createActionTables,
		createAttemptTables,
		createConversationTables,
		createCaseTables,
		createToolCallTables,
		createEventTables,
		createMetricTables,
	],
	[
		// Format 2
		createTurnTables,
		prepareForProviders,
		addCaseEndings,
		createNoticeTables,
		addToolCallEffects,
		createSavedAnswerTables,
		createDeskTables,
		addKeyHolders,
		noteLastVerdict,
	],
];

export const STORE_FORMAT = FORMATS.length;

/** Any number will do, as long as every process takes the same one. */
const MIGRATION_LOCK = 0x686f6c64;
const LOCK_RETRY_MS = 25;

async function readFormat(db: Store, kind: DatabaseKind): Promise<number> {
	const listed =
		kind === 'sqlite'
			? sql`select 1 from sqlite_master where name = 'format'`
			: sql`select 1 from pg_tables where schemaname = 'holdpoint' and tablename = 'format'`;
	if ((await listed.execute(db)).rows.length === 0) return 0;
	const { version } = await db.selectFrom('format').select('version').executeTakeFirstOrThrow();
	refuseNewerFormat(version);
	return version;
}

export function refuseNewerFormat(version: number): void {
	if (version <= STORE_FORMAT) return;
	throw new StoreError(
		`This store has format ${version}, from a newer Holdpoint; this one reads up to format ` +
			`${STORE_FORMAT}. Nothing was changed. Update n8n-nodes-holdpoint.`,
	);
}

/** Safe when several processes start at once: one migrates while the others wait for its lock. */
export async function migrate(db: Store, kind: DatabaseKind): Promise<void> {
	if ((await readFormat(db, kind)) < STORE_FORMAT) {
		await db.transaction().execute(async (transaction) => {
			if (kind === 'postgres') await lockPostgres(transaction);
			for (const step of FORMATS.slice(await readFormat(transaction, kind)).flat()) {
				await step(transaction as unknown as Migrating, kind);
			}
			await transaction.updateTable('format').set({ version: STORE_FORMAT }).execute();
		});
	}
	if (kind === 'sqlite') await tuneSqlite(db);
}

async function lockPostgres(transaction: Store): Promise<void> {
	await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
	// "if not exists" would still need the right to create schemas, which a narrow role lacks.
	const found = await sql`select 1 from pg_namespace where nspname = 'holdpoint'`.execute(
		transaction,
	);
	if (found.rows.length === 0) await sql`create schema holdpoint`.execute(transaction);
}

async function tuneSqlite(db: Store): Promise<void> {
	await useWriteAheadLog(db);
	await sql`pragma synchronous = normal`.execute(db);
}

/** SQLite does not wait for the lock that this change needs, which another process may hold. */
async function useWriteAheadLog(db: Store): Promise<void> {
	const giveUpAt = performance.now() + STORE_TIMEOUT_MS;
	for (;;) {
		try {
			await sql`pragma journal_mode = wal`.execute(db);
			return;
		} catch (error) {
			if (!messageOf(error).includes('locked') || performance.now() > giveUpAt) throw error;
			await sleep(LOCK_RETRY_MS);
		}
	}
}
