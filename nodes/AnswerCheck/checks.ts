// Turns the form into the library's checks. A new check is one entry here and one in the form.
import type { IExecuteFunctions } from 'n8n-workflow';
import { checkAgreement } from '../../lib/checks/answers/agreement';
import type { Check } from '../../lib/checks/answers/check-answer';
import { evaluateAnswer } from '../../lib/checks/answers/evaluator';
import { checkReply, type ReplyOptions } from '../../lib/checks/answers/reply/check-reply';
import { checkSteps, type StepRecord } from '../../lib/checks/answers/reply/steps';
import { checkFigures } from '../../lib/checks/answers/reply/supported-figures';
import { checkContract } from '../../lib/checks/answers/schema/contract';
import { type ContractField, schemaFromFields } from '../../lib/checks/answers/schema/from-fields';
import { withImpliedType } from '../../lib/checks/answers/schema/implied-type';
import { SettingsError } from '../../lib/core/errors';
import type { Turn } from '../../lib/core/types/turn';
import { readNames } from '../../lib/core/values/read-names';
import { readText } from '../../lib/core/values/read-text';
import { connectedChatModel } from '../shared/chat-model';
import { connectedEmbeddings } from '../shared/embeddings';
import { parameterReader, rawParameter } from '../shared/engine/parameters';

/** What the checks may know about one item. */
export interface Material {
	index: number;
	options: ReplyOptions;
	question?: string;
	history: Turn[];
	sources: unknown[];
	steps: StepRecord;
}

type Run = (answer: unknown, material: Material) => ReturnType<Check['run']>;
export type PreparedCheck = Omit<Check, 'run'> & { run: Run };

function contract(context: IExecuteFunctions): Run {
	const asSchema = context.getNodeParameter('contractSource', 0) === 'schema';
	const read = parameterReader(context, asSchema ? 'jsonSchema' : 'contractFields.field');
	let last: { given: unknown; schema: unknown } | undefined;
	return (answer, { index, options }) => {
		const given = read(index);
		if (!last || last.given !== given) {
			last = {
				given,
				schema: asSchema
					? withImpliedType(given)
					: schemaFromFields((given ?? []) as ContractField[]),
			};
		}
		return checkContract(answer, last.schema, options);
	};
}

/** An expression without spaces, and with `$json` for the item of the node just before. */
function targetOf(context: IExecuteFunctions, written: unknown): string {
	const previous = context.getInputSourceData().previousNode;
	const text = typeof written === 'string' ? written : JSON.stringify(written ?? null);
	return text
		.replaceAll('"', "'")
		.replaceAll(`$('${previous}').item.json`, () => '$json')
		.replace(/\s/g, '');
}

function agreement(context: IExecuteFunctions): Run {
	const others = (rawParameter(context, 'otherPasses.pass') ?? []) as { answer: unknown }[];
	const written = [rawParameter(context, 'answer'), ...others.map(({ answer }) => answer)];
	if (new Set(written.map((one) => targetOf(context, one))).size < written.length) {
		throw new SettingsError(
			'Two passes point to the same answer, which always agrees with itself. Point each of the Other Passes to a model call of its own.',
		);
	}
	const passes = others.map((_pass, at) =>
		parameterReader(context, `otherPasses.pass[${at}].answer`),
	);
	const fields = parameterReader(context, 'agreementFields');
	return (answer, { index, options }) =>
		checkAgreement([answer, ...passes.map((read) => read(index))], {
			...options,
			fields: readNames(fields(index)),
		});
}

function steps(context: IExecuteFunctions): Run {
	const tools = parameterReader(context, 'requiredTools');
	return (_answer, material) =>
		checkSteps(readNames(tools(material.index)), material.steps, material.options);
}

function figures(): Run {
	return (answer, { history, sources, options }) =>
		checkFigures({ reply: answer, history, sources }, options);
}

function modelOf(context: IExecuteFunctions): ReturnType<typeof connectedChatModel> {
	const seconds = Number(context.getNodeParameter('options.evaluatorTimeout', 0, 60));
	return connectedChatModel(context, seconds * 1000);
}

async function reply(context: IExecuteFunctions): Promise<Run> {
	const chosen = readNames(context.getNodeParameter('options.secondOpinion', 0, []));
	const judge = chosen.includes('judge') ? await modelOf(context) : undefined;
	const embed = chosen.includes('embeddings') ? await connectedEmbeddings(context) : undefined;
	return (answer, { history, sources, options }) =>
		checkReply({ reply: answer, history, sources }, { ...options, embed, judge });
}

async function evaluator(context: IExecuteFunctions): Promise<Run> {
	const model = await modelOf(context);
	if (!model) throw new SettingsError('The evaluator has no model. Connect a Chat Model to it.');
	const read = parameterReader(context, 'criteria');
	return async (answer, { index, question, history, sources, options }) => {
		const told = history.flatMap((turn) =>
			turn.role === 'tool' ? turn.result : turn.role === 'person' ? turn.text : [],
		);
		const criteria = readText(read(index)) ?? '';
		return await evaluateAnswer(
			answer,
			{ criteria, model, question, sources: [...sources, ...new Set(told)] },
			options,
		);
	};
}

/** In the order in which they run. */
const CHECKS = { contract, agreement, steps, figures, reply, evaluator };

export async function prepareChecks(context: IExecuteFunctions): Promise<PreparedCheck[]> {
	const chosen = readNames(context.getNodeParameter('checks', 0));
	const unknown = chosen.find((name) => !Object.hasOwn(CHECKS, name));
	if (unknown) throw new SettingsError(`"${unknown}" is not one of the Checks. Choose them again.`);
	const prepared: PreparedCheck[] = [];
	for (const [name, prepare] of Object.entries(CHECKS)) {
		if (!chosen.includes(name)) continue;
		prepared.push({ name, costly: prepare === evaluator, run: await prepare(context) });
	}
	return prepared;
}
