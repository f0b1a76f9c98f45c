// Answers that a person saved for the agent. They are a source like the documents, within one scope.
import { newId } from '../../core/values/new-id';
import { indexable } from '../../store/indexable';
import type { Store } from '../../store/store';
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

/** Those that are in use, oldest first, in one trip. */
export function savedAnswersOf(db: Store, scope: string): Promise<SavedAnswer[]> {
	return db
		.selectFrom('savedAnswers')
		.select(['id', 'question', 'answer', 'at'])
		.where('scope', '=', indexable(scope, MAX_SCOPE_LENGTH))
		.where('retiredAt', 'is', null)
		.orderBy('id')
		.limit(MAX_SAVED_ANSWERS)
		.execute();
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

export function savingProblem({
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
	const scope = indexable(wanted.scope, MAX_SCOPE_LENGTH);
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
