import { type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { withoutMaskedWords } from '../../lib/checks/coverage/masking';
import { savedPassages, systemMessagePassages } from '../../lib/checks/coverage/other-sources';
import { searchForCoverage } from '../../lib/checks/coverage/search';
import type { CoverageOutcome } from '../../lib/checks/coverage/verdict';
import { SettingsError } from '../../lib/core/errors';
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
import type { Judge, Subject } from '../shared/guard';
import { showHint } from '../shared/hint';
import { nearbyAgent } from '../shared/nearby-agent';
import { holdsExpression, parameterReader, rawParameter } from '../shared/parameters';
import { RESULTS_FIELD } from './get-many';
import { optionsReader } from './read-options';
import { searcher, sourcesOf } from './sources';

const NO_DOCUMENTS =
	'Connect a vector store or a search tool under the gate, or change Passages From.';

function checkPassagesField(context: IExecuteFunctions): void {
	const raw = rawParameter(context, 'passages');
	const typed = readText(raw);
	if (holdsExpression(raw) || (typed && !/^[\w$.]+$/.test(typed))) return;
	throw new SettingsError(
		'Passages needs the passages themselves. Drag the field in, as in {{ $json.passages }}.',
	);
}

/** With Holdpoint's store down there are no turns and no saved answers, and the documents decide alone. */
async function turnsBefore({ request, history }: Subject): Promise<Turn[]> {
	const entries = request.conversationId === undefined ? [] : await history().catch(() => []);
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

export async function prepareJudge(context: IExecuteFunctions): Promise<Judge<CoverageOutcome>> {
	const passagesFrom = rawParameter(context, 'passagesFrom');
	if (passagesFrom === 'field') checkPassagesField(context);
	const agent = nearbyAgent(context, 'after');
	const { first, second, agentHasTools } = sourcesOf(
		context,
		agent,
		passagesFrom === 'vectorStore',
	);
	const instructions = systemMessagePassages(agent?.systemMessage ?? '');
	if (passagesFrom === 'vectorStore' && first.length === 0) {
		if (!agent) throw new SettingsError(NO_DOCUMENTS);
		showHint(
			context,
			`Only the agent's system message and saved answers were checked. ${NO_DOCUMENTS}`,
			'info',
		);
	}
	const [searchFirst, searchSecond] = [searcher(context, first), searcher(context, second)];
	// A tool has its own count of results.
	const canWiden = first.some(({ type }) => type === NodeConnectionTypes.AiVectorStore);
	const readOptions = optionsReader(context);
	const readPassages = parameterReader(context, 'passages');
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
		const {
			secondScores,
			stopOnPartial,
			searchAgain = ['wider', 'reworded'],
			...options
		} = readOptions(index);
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
		const given = passagesFrom === 'getMany' ? item.json[RESULTS_FIELD] : readPassages(index);
		const passages = [passagesFrom === 'vectorStore' ? [] : given].flat() as object[];
		const assessed =
			first.length > 0
				? await searchForCoverage({
						...input,
						searchAgain: searchAgain.filter((strategy) => strategy !== 'wider' || canWiden),
						search: searchFirst(index),
						secondSearch: second.length > 0 ? searchSecond(index, secondScores) : undefined,
					})
				: passagesFrom === 'getMany'
					? await searchForCoverage({
							...input,
							searchAgain: [],
							search: () => Promise.resolve({ passages, isEmptyStore: passages.length === 0 }),
						})
					: await assessCoverage({ ...input, passages });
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
