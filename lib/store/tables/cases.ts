import type { Generated } from 'kysely';
import type { Language } from '../../core/language';
import type { CaseStatus, Comparison, Delivery, Verb } from '../../core/types/case';
import { type DatabaseKind, type Migrating, withSerial } from './migration';

export interface CaseTables {
	/** One message and one page, shared by the cases that one run of Human Handoff opened. */
	handoffs: {
		id: string;
		at: number;
		/** Opens this handoff's page in the inbox, and nothing else. */
		secret: string;
		/** Shared by the handoffs that one execution waits for. */
		waitId: string | null;
		/** Wakes the execution that waits. Null when none does, or once it has gone on. */
		resumeUrl: string | null;
		/** The address at which the Human Handoff of a published workflow shows its cases. */
		page: string | null;
		delivery: Delivery;
		/** JSON: a Receipt per channel. */
		receipts: string;
	};
	cases: {
		id: string;
		handoffId: string;
		at: number;
		deadline: number;
		scope: string;
		segment: string | null;
		language: Language;
		requestId: string;
		conversationId: string | null;
		verdictId: string | null;
		guard: string | null;
		signal: string;
		verb: Verb;
		/** JSON: the Brief, masked. */
		brief: string;
		/** JSON: the Matter, unmasked, since an approval is of exact arguments. */
		matter: string;
		/** The same for a case and its repeats. Null once settled, so that it can open again. */
		repeatKey: string | null;
		/** The case's words, folded, for the inbox's search. */
		searchText: string;
		/** Fingerprints of what it is about and of whom it is for, by which earlier decisions are found. */
		thingKey: string | null;
		partyKey: string | null;
		status: CaseStatus;
		claimedBy: string | null;
		settledAt: number | null;
		decidedBy: string | null;
		comparison: Comparison | null;
		/** JSON: the Decision. */
		decision: string | null;
		/** Set once another handoff has taken it over. The first one's link still shows it. */
		firstHandoffId: string | null;
		/** When the run that waited for it took its end. */
		takenAt: number | null;
		/** JSON: the CaseResult. */
		result: string | null;
	};
	caseHistory: {
		seq: Generated<number>;
		caseId: string;
		at: number;
		kind: string;
		by: string | null;
		text: string | null;
	};
}

export async function createCaseTables(db: Migrating, kind: DatabaseKind): Promise<void> {
	await db.schema
		.createTable('handoffs')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('at', 'bigint')
		.addColumn('secret', 'text')
		.addColumn('waitId', 'text')
		.addColumn('resumeUrl', 'text')
		.addColumn('delivery', 'text')
		.addColumn('receipts', 'text')
		.execute();
	await db.schema
		.createTable('cases')
		.addColumn('id', 'text', (column) => column.primaryKey())
		.addColumn('handoffId', 'text')
		.addColumn('at', 'bigint')
		.addColumn('deadline', 'bigint')
		.addColumn('scope', 'text')
		.addColumn('segment', 'text')
		.addColumn('language', 'text')
		.addColumn('requestId', 'text')
		.addColumn('conversationId', 'text')
		.addColumn('verdictId', 'text')
		.addColumn('guard', 'text')
		.addColumn('signal', 'text')
		.addColumn('verb', 'text')
		.addColumn('brief', 'text')
		.addColumn('matter', 'text')
		.addColumn('repeatKey', 'text', (column) => column.unique())
		.addColumn('searchText', 'text')
		.addColumn('status', 'text')
		.addColumn('claimedBy', 'text')
		.addColumn('settledAt', 'bigint')
		.addColumn('decidedBy', 'text')
		.addColumn('comparison', 'text')
		.addColumn('decision', 'text')
		.execute();
	await withSerial(db.schema.createTable('caseHistory'), kind)
		.addColumn('caseId', 'text')
		.addColumn('at', 'bigint')
		.addColumn('kind', 'text')
		.addColumn('by', 'text')
		.addColumn('text', 'text')
		.execute();

	const indexes = [
		['handoffsByWait', 'handoffs', ['waitId']],
		['casesByHandoff', 'cases', ['handoffId']],
		['casesByDeadline', 'cases', ['status', 'deadline']],
		['casesBySettling', 'cases', ['settledAt']],
		['handoffsByDelivery', 'handoffs', ['delivery', 'at']],
		['casesByConversation', 'cases', ['conversationId', 'scope']],
		['historyByCase', 'caseHistory', ['caseId']],
	] as const;
	for (const [name, table, columns] of indexes) {
		await db.schema
			.createIndex(name)
			.on(table)
			.columns([...columns])
			.execute();
	}
}
