import type { IExecuteFunctions } from 'n8n-workflow';
import { withoutMaskedWords } from '../../lib/checks/coverage/masking';
import { savedPassages, systemMessagePassages } from '../../lib/checks/coverage/other-sources';
import { SAY } from '../../lib/core/languages';
import { MAX_MODEL_TIMEOUT_MS } from '../../lib/core/models/limits';
import { masked } from '../../lib/core/privacy/mask';
import { customerLanguageOf } from '../../lib/core/types/request';
import { realScopeOf } from '../../lib/core/types/test-scope';
import { isTurn, type Turn } from '../../lib/core/types/turn';
import { readText } from '../../lib/core/values/read-text';
import { type SavedAnswer, savedAnswersOf } from '../../lib/records/saved-answers/saved-answers';
import { instanceStore } from '../../lib/store/instance';
import { connectedChatModel } from '../shared/chat-model';
import { connectedEmbeddings } from '../shared/embeddings';
import { nearbyAgent } from '../shared/engine/nearby-agent';
import { parameterReader, rawParameter } from '../shared/engine/parameters';
import type { Judge, Subject } from '../shared/guard';
import { assessor } from './assessor';
import { optionsReader } from './read-options';
import { hasToolsForTasks } from './sources';

/** With Holdpoint's store down there are no turns and no saved answers, and the documents decide alone. */
async function turnsBefore(subject: Subject): Promise<Turn[]> {
	const { request } = subject;
	const entries =
		request.conversationId === undefined ? [] : await subject.history().catch(() => []);
	return entries
		.filter(isTurn)
		.filter(({ role, requestId }) => role !== 'customer' || requestId !== request.id);
}

function savedAnswersReader(): (scope: string) => Promise<SavedAnswer[]> {
	const byScope = new Map<string, Promise<SavedAnswer[]>>();
	return (scope) => {
		const saved =
			byScope.get(scope) ??
			instanceStore()
				.then((db) => savedAnswersOf(db, realScopeOf(scope)))
				.catch(() => []);
		byScope.set(scope, saved);
		return saved;
	};
}

export async function prepareJudge(context: IExecuteFunctions): Promise<Judge<'coverageGate'>> {
	const agent = nearbyAgent(context, 'after');
	const agentHasTools = hasToolsForTasks(context, agent);
	const assess = assessor(context, agent);
	const instructions = systemMessagePassages(agent?.systemMessage ?? '');
	const readOptions = optionsReader(context);
	const readQuestion =
		readText(rawParameter(context, 'question')) && parameterReader(context, 'question');
	const readSaved = savedAnswersReader();
	// The library applies the node's own, shorter timeout.
	const judge = await connectedChatModel(context, MAX_MODEL_TIMEOUT_MS);
	const embed = await connectedEmbeddings(context);

	return async (subject) => {
		const { item, index, request } = subject;
		// A Question that comes out empty must not be replaced by an earlier message.
		const question = (readQuestion ? readText(readQuestion(index)) : request.question) ?? '';
		const { secondScores, stopOnPartial, ...options } = readOptions(index);
		const [history, answers] = await Promise.all([turnsBefore(subject), readSaved(request.scope)]);
		const customerLanguage = customerLanguageOf(request);
		const saved = savedPassages(answers, question, customerLanguage);
		const input = {
			...options,
			...{ question, history, judge, embed, customerLanguage },
			agentHasTools: options.agentHasTools ?? agentHasTools,
			otherSources: [...saved.keys(), ...instructions],
			language: request.language,
			segment: request.segment,
		};
		const assessed = await assess(input, subject, secondScores);
		const verdict = withoutMaskedWords(
			assessed,
			question,
			masked(question, request.maskedFields, item.json),
		);

		const { outcome, signal, details } = verdict;
		const stopped = outcome === 'none' || (outcome === 'partial' && stopOnPartial === true);
		const [best] = stopped || signal === 'not_required' ? [] : details.evidence;
		const shown = stopped ? [] : details.evidence.filter(({ known }) => !known);
		return {
			...verdict,
			details: { ...details, ...(best && saved.has(best) && { savedAnswerId: saved.get(best) }) },
			stopped,
			customerMessage: stopped ? SAY[customerLanguage].coverage.customerMessage : undefined,
			entries: shown.map(({ text, source }) => ({ role: 'evidence', text, source })),
		};
	};
}
