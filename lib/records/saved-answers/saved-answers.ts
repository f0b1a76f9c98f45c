// Answers that a person saved for the agent. They are a source like the documents, within one scope.
import { realScopeOf } from '../../core/types/test-scope';
import { newId } from '../../core/values/new-id';
import { indexable } from '../../store/indexable';
import { preparedRows } from '../../store/prepared';
import { inScopes, type Scopes } from '../../store/scopes';
import type { Store, Tables } from '../../store/store';
import { MAX_SCOPE_LENGTH } from '../conversations/limits';
import { MAX_SAVED_ANSWER_LENGTH, MAX_SAVED_ANSWERS, MAX_SAVED_QUESTION_LENGTH } from './limits';

export interface SavedAnswer {
	id: string;
	/** One wording on each line. */
	question: string;
	answer: string;
	/** When it last changed. */
	at: number;
}

/** A test run reads what the real ones do. */
function keyOf(scope: string): string {
	return indexable(realScopeOf(scope), MAX_SCOPE_LENGTH);
}

const inUse = preparedRows((db, { scope }: { scope: string }) =>
	db
		.selectFrom('savedAnswers')
		.select(['id', 'question', 'answer', 'at'])
		.where('scope', '=', scope)
		.where('retiredAt', 'is', null)
		.orderBy('id')
		.limit(MAX_SAVED_ANSWERS),
);

/** Those that are in use, oldest first, in one trip. */
export function savedAnswersOf(db: Store, scope: string): Promise<SavedAnswer[]> {
	return inUse(db, { scope: keyOf(scope) });
}

export interface AnswerToSave {
	/** Saving again under the same ID changes that answer, so a form that is sent twice saves one. */
	id?: string;
	scope: string;
	question: string;
	answer: string;
	by: string;
	caseId?: string;
}

export type SavingProblem = 'incomplete' | 'too_long' | 'too_many';

function savingProblem({
	question,
	answer,
}: Pick<AnswerToSave, 'question' | 'answer'>): SavingProblem | undefined {
	if (!question.trim() || !answer.trim()) return 'incomplete';
	if (question.length > MAX_SAVED_QUESTION_LENGTH || answer.length > MAX_SAVED_ANSWER_LENGTH)
		return 'too_long';
	return undefined;
}

export async function saveAnswer(
	db: Store,
	wanted: AnswerToSave,
	now: number,
): Promise<{ id: string } | { problem: SavingProblem }> {
	const problem = savingProblem(wanted);
	if (problem) return { problem };
	const { id = newId(), caseId = null, by } = wanted;
	const scope = keyOf(wanted.scope);
	const { others } = await db
		.selectFrom('savedAnswers')
		.select((row) => row.fn.countAll<number>().as('others'))
		.where('scope', '=', scope)
		.where('retiredAt', 'is', null)
		.where('id', '<>', id)
		.executeTakeFirstOrThrow();
	if (others >= MAX_SAVED_ANSWERS) return { problem: 'too_many' };
	const [question, answer] = [wanted.question.trim(), wanted.answer.trim()];
	const change = { question, answer, by, at: now, retiredAt: null };
	await db
		.insertInto('savedAnswers')
		.values({ id, scope, caseId, ...change })
		.onConflict((conflict) =>
			conflict.column('id').doUpdateSet(change).where('savedAnswers.scope', '=', scope),
		)
		.execute();
	return { id };
}

export type SavedAnswerRow = Tables['savedAnswers'];

export function findSavedAnswer(
	db: Store,
	id: string,
	scopes?: Scopes,
): Promise<SavedAnswerRow | undefined> {
	return db
		.selectFrom('savedAnswers')
		.selectAll()
		.where('id', '=', id)
		.where(inScopes(scopes))
		.executeTakeFirst();
}

/** The last to change comes first. */
export function listSavedAnswers(
	db: Store,
	{ status, scope, scopes }: { status?: 'active' | 'retired'; scope?: string; scopes?: Scopes },
	{ offset, limit }: { offset: number; limit: number },
): Promise<SavedAnswerRow[]> {
	let query = db.selectFrom('savedAnswers').selectAll().where(inScopes(scopes));
	if (status) query = query.where('retiredAt', status === 'active' ? 'is' : 'is not', null);
	if (scope !== undefined) query = query.where('scope', '=', keyOf(scope));
	return query.orderBy('at', 'desc').orderBy('id').offset(offset).limit(limit).execute();
}

/** The agent stops using it at once. Saving it again brings it back. */
export async function retireAnswer(db: Store, id: string, by: string, now: number): Promise<void> {
	await db
		.updateTable('savedAnswers')
		.set({ retiredAt: now, at: now, by })
		.where('id', '=', id)
		.where('retiredAt', 'is', null)
		.execute();
}
