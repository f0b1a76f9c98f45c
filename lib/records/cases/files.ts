// The files that a case's item came with. A document that many items share is kept once.
import { hash } from 'node:crypto';
import { shorten } from '../../core/text/shorten';
import { inScopes, type Scopes } from '../../store/scopes';
import { atomically, type Store } from '../../store/store';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_FILES_PER_CASE = 5;
const MAX_FILE_NAME_LENGTH = 120;

export interface ItemFile {
	name: string;
	/** Absent where it is too large or cannot be read. */
	content?: Buffer;
}

export interface CaseFile {
	position: number;
	name: string;
	/** Null where the content was not kept. */
	digest: string | null;
}

export async function keepFiles(
	db: Store,
	caseId: string,
	files: readonly ItemFile[],
): Promise<void> {
	for (const [position, { name, content }] of files.slice(0, MAX_FILES_PER_CASE).entries()) {
		const kept = content && content.length <= MAX_FILE_BYTES ? content : undefined;
		const digest = kept ? hash('sha256', kept) : null;
		await atomically(db, async (transaction) => {
			const known = transaction
				.selectFrom('fileContents')
				.select('digest')
				.where('digest', '=', digest);
			if (kept && digest && !(await known.executeTakeFirst())) {
				await transaction
					.insertInto('fileContents')
					.values({ digest, base64: kept.toString('base64') })
					.onConflict((conflict) => conflict.doNothing())
					.execute();
			}
			await transaction
				.insertInto('caseFiles')
				.values({ caseId, position, name: shorten(name, MAX_FILE_NAME_LENGTH), digest })
				.onConflict((conflict) => conflict.doNothing())
				.execute();
		});
	}
}

export function filesOfCase(db: Store, caseId: string): Promise<CaseFile[]> {
	const files = db.selectFrom('caseFiles').select(['position', 'name', 'digest']);
	return files.where('caseId', '=', caseId).orderBy('position').execute();
}

export async function contentOf(db: Store, digest: string): Promise<Buffer | undefined> {
	const row = await db
		.selectFrom('fileContents')
		.select('base64')
		.where('digest', '=', digest)
		.executeTakeFirst();
	return row && Buffer.from(row.base64, 'base64');
}

/** A content goes with the last case that has it. */
export async function removeFiles(transaction: Store, caseIds: readonly string[]): Promise<void> {
	const removed = await transaction
		.deleteFrom('caseFiles')
		.where('caseId', 'in', caseIds)
		.returning('digest')
		.execute();
	const digests = [...new Set(removed.flatMap(({ digest }) => digest ?? []))];
	if (digests.length === 0) return;
	const inUse = transaction.selectFrom('caseFiles').select('digest').where('digest', 'in', digests);
	await transaction
		.deleteFrom('fileContents')
		.where('digest', 'in', digests)
		.where('digest', 'not in', inUse)
		.execute();
}

/** Files are kept as long as conversations are. The decision stays. */
export async function pruneFiles(db: Store, settledBefore: number, scopes?: Scopes): Promise<void> {
	const old = db
		.selectFrom('caseFiles')
		.innerJoin('cases', 'cases.id', 'caseFiles.caseId')
		.select('caseId')
		.where('settledAt', '<', settledBefore)
		.where(inScopes(scopes))
		.limit(20);
	for (let rows = await old.execute(); rows.length > 0; rows = await old.execute()) {
		const ids = rows.map(({ caseId }) => caseId);
		await atomically(db, (transaction) => removeFiles(transaction, ids));
	}
}
