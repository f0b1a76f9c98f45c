import type {
	ExpressionString,
	IExecuteFunctions,
	INodeExecutionData,
	INodeInputConfiguration,
	INodeType,
	INodeTypeDescription,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { chatModelInput } from '../shared/chat-model';
import { EMBEDDINGS_INPUT } from '../shared/embeddings';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { ANSWER_CHECK_FORM } from './form';

const required = (input: INodeInputConfiguration): string =>
	JSON.stringify({ ...input, required: true }, null, 1);
const asked = (opinion: string): string =>
	`($parameter.options?.secondOpinion ?? []).includes("${opinion}")`;

const INPUTS: ExpressionString = `={{ [
	"main",
	...(($parameter.checks || []).includes("evaluator") ? [${required(chatModelInput('Evaluator'))}] : ${asked('judge')} ? [${required(chatModelInput('Judge'))}] : []),
	...(${asked('embeddings')} ? [${required(EMBEDDINGS_INPUT)}] : []),
	${JSON.stringify(PERSON_INPUT, null, 1)}
] }}`;

const judge = lazily(() => import('./judge.js'));

export class AnswerCheck implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Answer Check',
		name: 'answerCheck',
		icon: { light: 'file:answerCheck.svg', dark: 'file:answerCheck.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle: '={{ "check " + $parameter.checks.join(", ") }}',
		description: "Check an agent's answer before anything is sent or written",
		defaults: { name: 'Answer Check' },
		inputs: INPUTS,
		outputs: guardOutputs(['Passed', 'Stopped', 'Retry'], ['Fail', 'Retry', 'Pass']),
		properties: ANSWER_CHECK_FORM,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return await runGuard(this, {
			name: 'answerCheck',
			outputs: [['pass'], ['fail'], ['retry']],
			prepare: async ({ trails }) => await (await judge()).prepareJudge(this, trails.ancestry),
		});
	}
}
