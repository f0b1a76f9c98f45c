// What a case tells its customer. A waiting run sends it; failing that, it opens the next reply.
import { SAY } from '../../../core/languages';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import type { Case, CaseMessage } from '../../../core/types/case';
import { newId } from '../../../core/values/new-id';
import { preparedRows } from '../../../store/prepared';
import { atomically, type Store } from '../../../store/store';
import { takeOver } from '../../conversations/ownership';
import { conversationOf, recordTurns, type Speaker } from '../../conversations/turns';
import { findCase, isAwaited } from '../find';
import { addHistory } from '../history';
import { CONVERSATIONS_PER_QUERY, MAX_ANSWER_LENGTH } from '../limits';

/** With a name they are a person's, and without one Holdpoint's own. */
export type Words = Pick<CaseMessage, 'text' | 'by'>;

export type WritingResult =
	| { kind: 'written' | 'too_late'; case: Case }
	| { kind: 'refused'; case: Case; problem: string }
	| { kind: 'unknown' };

/** Adds them to the conversation, and to nothing else. */
export async function rememberWords(
	db: Store,
	{ scope, conversationId, requestId, matter }: Case,
	all: readonly Words[],
	at: number,
): Promise<void> {
	const of = {
		scope,
		conversationId: conversationId ?? requestId,
		maskedFields: matter.maskedFields,
	};
	const context = [matter.proposal?.args, matter.proposal?.facts];
	await recordTurns(
		db,
		all.map(({ text, by }) => ({
			of,
			at,
			context,
			entry:
				by === undefined ? { role: 'agent', text, standIn: true } : { role: 'person', text, by },
		})),
	);
}

/** Gives the messages' IDs. */
export async function addMessages(
	db: Store,
	one: Case,
	all: readonly Words[],
	state: CaseMessage['state'],
	at: number,
): Promise<string[]> {
	if (all.length === 0) return [];
	const { id: caseId, scope, conversationId = null } = one;
	const rows = all.map(({ text, by = null }) => {
		return { id: newId(), caseId, at, scope, conversationId, by, text, state };
	});
	await db.insertInto('caseMessages').values(rows).execute();
	await rememberWords(db, one, all, at);
	return rows.map(({ id }) => id);
}

/** A person's message on a case that stays open. Call `wakeIfReady` afterwards, as for a decision. */
export function writeToCustomer(
	db: Store,
	caseId: string,
	given: Required<Words>,
	now: number,
): Promise<WritingResult> {
	const [text, by] = [given.text.trim(), given.by.trim()];
	return atomically(db, async (transaction): Promise<WritingResult> => {
		// Locks the case, so that its run cannot end between this reading and the message.
		await transaction
			.updateTable('cases')
			.set({ takenAt: null })
			.where('id', '=', caseId)
			.where('status', '=', 'open')
			.execute();
		const open = await findCase(transaction, caseId);
		if (!open) return { kind: 'unknown' };
		if (open.status !== 'open' || open.deadline <= now) return { kind: 'too_late', case: open };
		const { problems } = SAY[open.language].cases;
		const problem =
			(!by && problems.noName) ||
			(!text && problems.noReply) ||
			(by.length > MAX_NAME_LENGTH && problems.tooLong(MAX_NAME_LENGTH)) ||
			(text.length > MAX_ANSWER_LENGTH && problems.tooLong(MAX_ANSWER_LENGTH));
		if (problem) return { kind: 'refused', case: open, problem };

		const state = (await isAwaited(transaction, open)) ? 'new' : 'kept';
		await addMessages(transaction, open, [{ text, by }], state, now);
		await addHistory(transaction, caseId, { kind: 'wrote', at: now, by, text });
		const { scope, conversationId, matter, deadline } = open;
		if (conversationId && matter.holdsOnceWritten)
			await takeOver(transaction, { scope, conversationId, by, caseId, until: deadline }, now);
		return { kind: 'written', case: open };
	});
}

export async function messagesOf(db: Store, caseId: string): Promise<CaseMessage[]> {
	const rows = await db
		.selectFrom('caseMessages')
		.select(['id', 'at', 'by', 'text', 'state', 'error'])
		.where('caseId', '=', caseId)
		.orderBy('seq')
		.execute();
	return rows.map((row) => ({ ...row, by: row.by ?? undefined, error: row.error ?? undefined }));
}

/** For messages that the workflow failed to send. They open the next reply instead. */
export function reportUnsent(
	db: Store,
	caseId: string,
	messageIds: readonly string[],
	error: string,
	now: number,
): Promise<void> {
	return atomically(db, async (transaction) => {
		if (messageIds.length > 0) {
			await transaction
				.updateTable('caseMessages')
				.set({ state: 'kept', error })
				.where('id', 'in', messageIds)
				.where('saidIn', 'is', null)
				.execute();
		}
		await addHistory(transaction, caseId, { kind: 'unsent', at: now, text: error });
	});
}

const unsaidTo = preparedRows((db, asking: { conversations: string[]; requests: string[] }) =>
	db
		.selectFrom('caseMessages')
		.select(['id', 'scope', 'conversationId', 'text', 'saidIn'])
		.where('conversationId', 'in', asking.conversations)
		.where((row) => row.or([row('state', '=', 'kept'), row('saidIn', 'in', asking.requests)]))
		.orderBy('seq'),
);

/**
 * What must open each request's reply, by the request's ID. A message goes to one request only, and
 * to that one as often as it asks: a later guard may replace the reply.
 */
export async function takeUnsaid(
	db: Store,
	requests: readonly (Speaker & { id: string })[],
): Promise<Map<string, string>> {
	const unsaid = new Map<string, string>();
	const asking = requests.flatMap((request) =>
		request.conversationId === undefined ? [] : { id: request.id, ...conversationOf(request) },
	);
	while (asking.length > 0) {
		const some = asking.splice(0, CONVERSATIONS_PER_QUERY);
		const rows = await unsaidTo(db, {
			conversations: some.map(({ conversationId }) => conversationId),
			requests: some.map(({ id }) => id),
		});
		for (const { id, scope, conversationId, text, saidIn } of rows) {
			const request = some.find(
				(one) =>
					one.scope === scope &&
					one.conversationId === conversationId &&
					(saidIn === null || one.id === saidIn),
			);
			if (!request || (saidIn === null && !(await markSaid(db, id, request.id)))) continue;
			const before = unsaid.get(request.id);
			unsaid.set(request.id, before === undefined ? text : `${before}\n\n${text}`);
		}
	}
	return unsaid;
}

/** What `takeUnsaid` would give this request. It takes nothing. */
export async function stillUnsaid(db: Store, request: Speaker & { id: string }): Promise<string> {
	const { scope, conversationId } = conversationOf(request);
	const rows = await db
		.selectFrom('caseMessages')
		.select('text')
		.where('conversationId', '=', conversationId)
		.where('scope', '=', scope)
		.where((row) => row.or([row('state', '=', 'kept'), row('saidIn', '=', request.id)]))
		.orderBy('seq')
		.execute();
	return rows.map(({ text }) => text).join('\n\n');
}

async function markSaid(db: Store, id: string, saidIn: string): Promise<boolean> {
	const { numUpdatedRows } = await db
		.updateTable('caseMessages')
		.set({ state: 'sent', saidIn })
		.where('id', '=', id)
		.where('state', '=', 'kept')
		.executeTakeFirst();
	return numUpdatedRows > 0n;
}

/** `reply`, opened by what was left unsaid, unless an earlier guard has put that there. */
export function openedWith(unsaid: string | undefined, reply: string): string {
	return unsaid === undefined || reply.startsWith(unsaid) ? reply : `${unsaid}\n\n${reply}`.trim();
}
