// Gets an item's passages from where Passages From says, and assesses them.
import { type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';
import { assessCoverage } from '../../lib/checks/coverage/assess';
import type { ScoreDirection } from '../../lib/checks/coverage/passages/scores';
import { type CoverageSearch, searchForCoverage } from '../../lib/checks/coverage/search';
import type { CoverageVerdict } from '../../lib/checks/coverage/verdict';
import { SettingsError } from '../../lib/core/errors';
import { readText } from '../../lib/core/values/read-text';
import type { NearbyAgent } from '../shared/engine/nearby-agent';
import { holdsExpression, parameterReader, rawParameter } from '../shared/engine/parameters';
import type { Subject } from '../shared/guard';
import { showHint } from '../shared/hint';
import { RESULTS_FIELD } from './get-many';
import { searcher, sourcesOf } from './sources';

type Assessor = (
	input: Omit<CoverageSearch, 'search'>,
	subject: Subject,
	secondScores?: ScoreDirection,
) => Promise<CoverageVerdict>;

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

function fromField(context: IExecuteFunctions): Assessor {
	checkPassagesField(context);
	const read = parameterReader(context, 'passages');
	return (input, { index }) =>
		assessCoverage({ ...input, passages: [read(index)].flat() as object[] });
}

const fromGetMany: Assessor = (input, { item }) => {
	const passages = [item.json[RESULTS_FIELD]].flat();
	const search: CoverageSearch['search'] = () =>
		Promise.resolve({ passages, isEmptyStore: passages.length === 0 });
	return searchForCoverage({ ...input, searchAgain: [], search });
};

function fromOwnSearch(context: IExecuteFunctions, agent?: NearbyAgent): Assessor {
	const { first, second } = sourcesOf(context, agent);
	if (first.length === 0) {
		if (!agent) throw new SettingsError(NO_DOCUMENTS);
		showHint(
			context,
			`Only the agent's system message and saved answers were checked. ${NO_DOCUMENTS}`,
			'info',
		);
		return (input) => assessCoverage({ ...input, passages: [] });
	}
	const [searchFirst, searchSecond] = [searcher(context, first), searcher(context, second)];
	// A tool has its own count of results.
	const canWiden = first.some(({ type }) => type === NodeConnectionTypes.AiVectorStore);
	return ({ searchAgain = ['wider', 'reworded'], ...input }, { index }, secondScores) =>
		searchForCoverage({
			...input,
			searchAgain: searchAgain.filter((strategy) => strategy !== 'wider' || canWiden),
			search: searchFirst(index),
			secondSearch: second.length > 0 ? searchSecond(index, secondScores) : undefined,
		});
}

export function assessor(context: IExecuteFunctions, agent?: NearbyAgent): Assessor {
	const passagesFrom = rawParameter(context, 'passagesFrom');
	if (passagesFrom === 'field') return fromField(context);
	return passagesFrom === 'getMany' ? fromGetMany : fromOwnSearch(context, agent);
}
