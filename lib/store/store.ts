import type { Kysely } from 'kysely';
import { ROUTINE_LEVEL } from './backend';
import type { ActionTables } from './tables/actions';
import type { AttemptTables } from './tables/attempts';
import type { CaseEndingTables } from './tables/case-endings';
import type { CaseTables } from './tables/cases';
import type { ConversationTables } from './tables/conversations';
import type { DeskTables } from './tables/desk';
import type { EventTables } from './tables/events';
import type { MetricTables } from './tables/metrics';
import type { NoticeTables } from './tables/notices';
import type { SavedAnswerTables } from './tables/saved-answers';
import type { SettingTables } from './tables/settings';
import type { ToolCallTables } from './tables/tool-calls';
import type { TurnTables } from './tables/turns';
import type { VerdictTables } from './tables/verdicts';
import type { WaitingMessageTables } from './tables/waiting-messages';

/**
 * The same on both databases: times are epoch milliseconds (`bigint`), yes and no are 1 and 0
 * (`integer`), and JSON is `text`.
 */
export type Tables = ActionTables &
	AttemptTables &
	CaseEndingTables &
	CaseTables &
	ConversationTables &
	DeskTables &
	EventTables &
	MetricTables &
	NoticeTables &
	SavedAnswerTables &
	SettingTables &
	ToolCallTables &
	TurnTables &
	VerdictTables &
	WaitingMessageTables;

/** The store, or a transaction on it. Every failure is a StoreError. */
export type Store = Kysely<Tables>;

/** Runs `work` as one transaction, or as part of the caller's. */
export function atomically<Result>(
	db: Store,
	work: (transaction: Store) => Promise<Result>,
): Promise<Result> {
	return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** A transaction for what every message writes, which is not worth a wait for SQLite's disk. No money. */
export function routinely<Result>(
	db: Store,
	work: (transaction: Store) => Promise<Result>,
): Promise<Result> {
	if (db.isTransaction) return work(db);
	return db.transaction().setIsolationLevel(ROUTINE_LEVEL).execute(work);
}
