import type { IExecuteFunctions } from 'n8n-workflow';
import { type AnswerOutcome, checkAnswer } from '../../lib/checks/answers/check-answer';
import type { StepRecord } from '../../lib/checks/answers/steps';
import { succeeded } from '../../lib/checks/answers/tool-evidence';
import { SAY } from '../../lib/core/languages';
import type { ToolCall } from '../../lib/core/types/tool-call';
import type { Verdict } from '../../lib/core/types/verdict';
import { parsePath, readPath, withValueAt } from '../../lib/core/values/field-path';
import type { FigureFormats } from '../../lib/core/values/figures';
import type { Fields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import type { Ancestry } from '../shared/ancestry';
import type { Judge } from '../shared/guard';
import { parameterReader } from '../shared/parameters';
import { type Material, prepareChecks } from './checks';
import { Retries } from './retries';
import { stepRecordReader } from './step-record';

function listIn(verdicts: Verdict[], detail: string): unknown[] {
	return verdicts.flatMap(({ details }) => (details[detail] ?? []) as unknown[]);
}

/** The passages alone: a score or a page number supports no figure. */
function evidenceIn(earlier: Verdict[]): unknown[] {
	const gates = earlier.filter(({ guard }) => guard === 'coverageGate');
	return [...new Set(listIn(gates, 'evidence').map((passage) => readPath(passage, ['text'])))];
}

/** Feedback quotes the invented figures. Back in the question, it must not pass for the customer's words. */
function withoutFeedback(question: string | undefined, retries: Verdict[]): string | undefined {
	const feedback = listIn(retries, 'feedback').map(String);
	return feedback.reduce((text, one) => text?.replaceAll(one, '').trim(), question);
}

/** A tool that ran before a retry has run: demanding it again could refund twice. */
function withEarlierRuns(record: StepRecord, retries: Verdict[]): StepRecord {
	const ran = listIn(retries, 'toolsRan').map((tool): ToolCall => ({
		tool: String(tool),
		args: undefined,
		status: 'ran',
	}));
	return { ...record, calls: [...ran, ...record.calls] };
}

export async function prepareJudge(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): Promise<Judge<AnswerOutcome>> {
	const checks = await prepareChecks(context);
	const retries = new Retries(context, ancestry);
	const readSteps = stepRecordReader(context, ancestry);
	const answer = parameterReader(context, 'answer');
	const otherSources = parameterReader(context, 'options.otherSources');
	const numberFormat = parameterReader(context, 'options.numberFormat');
	const dateOrder = parameterReader(context, 'options.dateOrder');
	const outputPath = parsePath(
		readText(context.getNodeParameter('options.outputField', 0, '')) ?? 'checked',
	);

	return async (subject) => {
		const { index, item, request, earlier } = subject;
		const { language } = request;
		const budget = retries.budgetOf(subject);
		const earlierRetries = retries.earlierRetries(earlier);
		const formats = {
			numberFormat: readText(numberFormat(index)),
			dateOrder: readText(dateOrder(index)),
		} as FigureFormats;
		let record: Promise<StepRecord> | undefined;
		const material: Material = {
			index,
			options: { language, ...formats },
			question: withoutFeedback(request.question, earlierRetries),
			steps: async () => withEarlierRuns(await (record ??= readSteps(subject)), earlierRetries),
			sources: async () => {
				const results = (await material.steps()).calls
					.filter(succeeded)
					.map(({ result }) => result);
				return [...evidenceIn(earlier), ...results, otherSources(index)].filter(Boolean);
			},
		};
		const bound = checks.map((check) => ({
			...check,
			run: (one: unknown) => check.run(one, material),
		}));
		const judgement = await checkAnswer(answer(index), bound, budget, language);
		const { outcome, details } = judgement;

		if (outcome === 'fail')
			return { ...judgement, customerMessage: SAY[language].answers.customerMessage };
		if (outcome === 'pass') {
			if (!('value' in details)) return judgement;
			return { ...judgement, json: withValueAt(item.json, outputPath, details.value) as Fields };
		}
		retries.record(budget);
		if (material.question === undefined) return judgement;
		// The AI Agent dropped chatInput, where it looks for its prompt by default.
		const chatInput = `${material.question}\n\n${String(details.feedback)}`;
		return { ...judgement, json: { chatInput, ...item.json } };
	};
}
