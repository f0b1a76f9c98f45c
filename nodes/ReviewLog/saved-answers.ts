import { SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { publicAnswer } from '../../lib/desk/review/saved-answers';
import {
	findSavedAnswer,
	listSavedAnswers,
	retireAnswer,
	saveAnswer,
	type SavedAnswerRow,
} from '../../lib/records/saved-answers/saved-answers';
import type { Call, Operation } from './call';

async function requireAnswer(call: Call, id: string, scope?: string): Promise<SavedAnswerRow> {
	const row = await findSavedAnswer(call.db, id, scope === undefined ? call.workspace() : [scope]);
	if (!row)
		throw new SettingsError(`No saved answer${scope ? ' of this scope' : ''} has the ID "${id}".`);
	return row;
}

export const SAVED_ANSWER_OPERATIONS: Record<string, Operation> = {
	async getAll(call) {
		const filter = {
			...call.filters(),
			status: call.choice('status', 'Status', ['active', 'retired']),
		};
		return (await call.paged((range) => listSavedAnswers(call.db, filter, range))).map(
			publicAnswer,
		);
	},

	async retire(call) {
		const id = call.required('answerId', 'Answer ID');
		await requireAnswer(call, id);
		await retireAnswer(call.db, id, call.required('by', 'Changed By'), call.now);
		return [publicAnswer(await requireAnswer(call, id))];
	},

	async save(call) {
		const wanted = {
			id: call.narrowing('answerId', 'Answer ID'),
			scope: call.scope() ?? call.required('scope', 'Scope'),
			question: call.required('question', 'Question'),
			answer: call.required('answer', 'Answer'),
			by: call.required('by', 'Changed By'),
		};
		if (wanted.id) await requireAnswer(call, wanted.id, wanted.scope);
		const saved = await saveAnswer(call.db, wanted, call.now);
		if ('problem' in saved) throw new SettingsError(SAY.en.learning.problems[saved.problem]);
		return [publicAnswer(await requireAnswer(call, saved.id))];
	},
};
