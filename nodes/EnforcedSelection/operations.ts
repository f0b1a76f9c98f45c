import type { IExecuteFunctions } from 'n8n-workflow';
import { type Choices, offered } from '../../lib/checks/choices/choice';
import { chooseChoice } from '../../lib/checks/choices/choose';
import { matchChoice, type MatchOptions } from '../../lib/checks/choices/match';
import { listForPrompt } from '../../lib/checks/choices/prompt';
import { SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { DEFAULT_MODEL_TIMEOUT_MS } from '../../lib/core/models/limits';
import { isFields } from '../../lib/core/values/json';
import { readNames } from '../../lib/core/values/read-names';
import { readText } from '../../lib/core/values/read-text';
import { connectedChatModel } from '../shared/chat-model';
import { parameterReader, rawParameter } from '../shared/engine/parameters';
import type { Ruling, Subject } from '../shared/guard';
import { constrainedModel } from './constrained-model';

export type SelectionRuling = Ruling<'enforcedSelection'>;

export type Operation = (
	subject: Subject,
	choices: Choices,
	options: MatchOptions,
) => SelectionRuling | Promise<SelectionRuling>;

export function numberOption(
	context: IExecuteFunctions,
	name: string,
): (itemIndex: number) => number | undefined {
	const read = parameterReader(context, `options.${name}`);
	return (itemIndex) => {
		const value = read(itemIndex);
		return value === undefined ? undefined : Number(value);
	};
}

function check(context: IExecuteFunctions): Operation {
	const answer = parameterReader(context, 'answer');
	const labels = parameterReader(context, 'options.labels');
	return ({ index }, choices, options) =>
		matchChoice(answer(index), choices, { ...options, labels: readNames(labels(index)) });
}

async function choose(context: IExecuteFunctions): Promise<Operation> {
	const seconds = numberOption(context, 'modelTimeoutSeconds')(0);
	const timeoutMs = seconds === undefined ? DEFAULT_MODEL_TIMEOUT_MS : seconds * 1000;
	const model = await connectedChatModel(context, timeoutMs);
	if (!model)
		throw new SettingsError('Choose needs a model. Connect a Chat Model to the Model input.');
	const constrained = await constrainedModel(context, timeoutMs);
	const text = rawParameter(context, 'text') ? parameterReader(context, 'text') : undefined;
	const instructions = parameterReader(context, 'instructions');
	const maxAttempts = numberOption(context, 'maxAttempts');
	return async ({ index, request }, choices, options) => {
		const given = text ? text(index) : request.question;
		const material =
			isFields(given) || Array.isArray(given) ? JSON.stringify(given) : readText(given);
		request.question ??= material;
		return await chooseChoice(material ?? '', choices, {
			...options,
			model,
			constrained,
			instructions: readText(instructions(index)),
			maxAttempts: maxAttempts(index),
		});
	};
}

function list(context: IExecuteFunctions): Operation {
	const field = readText(context.getNodeParameter('outputField', 0));
	if (!field || field === 'holdpoint') {
		throw new SettingsError(
			'Put Output in Field needs a name other than "holdpoint", such as "choices".',
		);
	}
	return ({ item }, choices, { segment, language = 'en' }) => {
		const say = SAY[language].choices;
		const rows = offered(choices, segment);
		if (rows.length === 0) {
			return { outcome: 'invalid', signal: 'no_list', reason: say.noChoices(segment), details: {} };
		}
		// On the item and not in the verdict, which is logged and travels on with the request.
		const listed = {
			prompt: listForPrompt(rows),
			values: rows.map(({ value }) => value),
			rows: structuredClone(rows),
		};
		return {
			outcome: 'selected',
			signal: 'listed',
			reason: say.listed(rows.length),
			details: {},
			json: { ...item.json, [field]: listed },
		};
	};
}

export async function prepareOperation(context: IExecuteFunctions): Promise<Operation> {
	const operation = readText(context.getNodeParameter('operation', 0));
	if (operation === 'check') return check(context);
	if (operation === 'choose') return await choose(context);
	if (operation === 'list') return list(context);
	throw new SettingsError(`"${operation}" is not an operation. Pick one under Operation.`);
}
