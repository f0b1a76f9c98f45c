import type { IExecuteFunctions } from 'n8n-workflow';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import { withoutMaskedWords } from '../../lib/checks/coverage/masking';
import { searchForCoverage } from '../../lib/checks/coverage/search';
import type { CoverageOutcome } from '../../lib/checks/coverage/verdict';
import { SettingsError } from '../../lib/core/errors';
import { MAX_MODEL_TIMEOUT_MS } from '../../lib/core/models/limits';
import { masked } from '../../lib/core/privacy/mask';
import { readText } from '../../lib/core/values/read-text';
import { connectedChatModel } from '../shared/chat-model';
import type { Judge } from '../shared/guard';
import { holdsExpression, parameterReader, rawParameter } from '../shared/parameters';
import { RESULTS_FIELD } from './get-many';
import { optionsReader } from './read-options';
import { connectedStores } from './vector-stores';

export async function prepareJudge(context: IExecuteFunctions): Promise<Judge<CoverageOutcome>> {
	const passagesFrom = rawParameter(context, 'passagesFrom');
	if (passagesFrom === 'field' && !holdsExpression(rawParameter(context, 'passages'))) {
		const typed = readText(rawParameter(context, 'passages'));
		if (!typed || /^[\w$.]+$/.test(typed)) {
			throw new SettingsError(
				'Passages needs the passages themselves. Drag the field in, as in {{ $json.passages }}.',
			);
		}
	}
	const readOptions = optionsReader(context);
	const readPassages = parameterReader(context, 'passages');
	const readQuestion =
		readText(rawParameter(context, 'question')) && parameterReader(context, 'question');
	const searchesFor = passagesFrom === 'vectorStore' ? connectedStores(context) : undefined;
	// The library applies the node's own, shorter timeout.
	const judge = await connectedChatModel(context, MAX_MODEL_TIMEOUT_MS);

	return async ({ item, index, request }) => {
		// A Question that comes out empty must not be replaced by an earlier message.
		const question = (readQuestion ? readText(readQuestion(index)) : request.question) ?? '';
		const { secondScores, ...options } = readOptions(index);
		const input = {
			...options,
			question,
			judge,
			language: request.language,
			segment: request.segment,
		};
		const passages = passagesFrom === 'getMany' ? item.json[RESULTS_FIELD] : readPassages(index);
		const verdict = searchesFor
			? await searchForCoverage({ ...input, ...searchesFor(index, secondScores) })
			: await assessCoverage({ ...input, passages: [passages].flat() as object[] });
		return withoutMaskedWords(verdict, question, masked(question, request.maskedFields, item.json));
	};
}
