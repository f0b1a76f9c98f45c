import type { IExecuteFunctions } from 'n8n-workflow';
import { checkAnswer } from '../../lib/checks/answers/check-answer';
import { mayHaveWritten } from '../../lib/checks/answers/reply/steps';
import type { FigureFormats } from '../../lib/core/figures/figures';
import { SAY } from '../../lib/core/languages';
import { afterThinking } from '../../lib/core/text/after-thinking';
import { customerLanguageOf, hasCustomer } from '../../lib/core/types/request';
import type { ToolCall } from '../../lib/core/types/tool-call';
import type { Request } from '../../lib/core/types/verdict';
import { parsePath, withValueAt } from '../../lib/core/values/field-path';
import type { Fields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import { readText } from '../../lib/core/values/read-text';
import { hasCase } from '../../lib/records/cases/of-conversation';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/engine/ancestry';
import { parameterReader } from '../shared/engine/parameters';
import type { Judge, Ruling } from '../shared/guard';
import { hasPerson } from '../shared/person/connected';
import { withoutAnswer, withTextToSend } from './answer-fields';
import { backgroundReader } from './background';
import { type Material, prepareChecks } from './checks';
import { modelInputOf } from './model-input';
import { Retries } from './retries';

function personHasIt(request: Request): Promise<boolean> {
	return instanceStore()
		.then((db) => hasCase(db, request))
		.catch(() => false);
}

export async function prepareJudge(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): Promise<Judge<'answerCheck'>> {
	const checks = await prepareChecks(context);
	const retries = new Retries(context, ancestry);
	const model = modelInputOf(context, ancestry);
	const readBackground = backgroundReader(context, ancestry, model);
	const readAnswer = parameterReader(context, 'answer');
	const numberFormat = parameterReader(context, 'options.numberFormat');
	const dateOrder = parameterReader(context, 'options.dateOrder');
	const outputPath = parsePath(
		readText(context.getNodeParameter('options.outputField', 0, '')) ?? 'checked',
	);
	const [timeZone, canTellPerson] = [context.getTimezone(), hasPerson(context)];

	return async (subject): Promise<Ruling<'answerCheck'>> => {
		const { index, item, request, earlier, now } = subject;
		const { language, question } = request;
		const answer = readAnswer(index);
		const { history, sources, steps, repeatable, unstored } = await readBackground(subject);
		const earlierRetries = retries.earlierRetries(earlier);
		// A tool that ran before a retry has run.
		const ranBefore = earlierRetries
			.flatMap(({ details }) => details.toolsRan ?? [])
			.map((tool): ToolCall => ({
				tool,
				args: undefined,
				status: 'ran',
			}));
		const formats = {
			numberFormat: readText(numberFormat(index)),
			dateOrder: readText(dateOrder(index)),
		} as FigureFormats;
		let tellsPerson = false;
		const reachesPerson = async (): Promise<boolean> =>
			(await personHasIt(request)) || (tellsPerson = canTellPerson);
		const material: Material = {
			index,
			question,
			history,
			sources,
			steps: { ...steps, calls: [...ranBefore, ...steps.calls] },
			options: { language, timeZone, now, reachesPerson, ...formats },
		};
		const bound = checks.map((check) => ({
			...check,
			run: (one: unknown) => check.run(one, material),
		}));
		const budget = retries.budgetOf(subject);
		const writes = repeatable.filter(mayHaveWritten).map(({ tool }) => tool);
		const judgement = await checkAnswer(answer, bound, { ...budget, writes }, language);
		const { outcome } = judgement;
		const { text: cleaned, ...details } = judgement.details;
		const text =
			readText(cleaned) ?? (typeof answer === 'string' ? afterThinking(answer) : undefined);
		// An agent that does not read holdpoint.prompt hears of a retry after the message.
		const isToldInChat = !model.readsPrompt && question !== undefined;
		const fields =
			isToldInChat && earlierRetries.length > 0 ? { ...item.json, chatInput: question } : item.json;

		if (outcome === 'pass') {
			let json = text === undefined ? fields : withTextToSend(fields, answer, text);
			if ('value' in details) json = withValueAt(json, outputPath, details.value) as Fields;
			const reply = text ?? textOf(answer);
			return { ...judgement, json, reply, entries: unstored, tellsPerson };
		}
		const draft = answer === undefined || answer === null ? undefined : text || textOf(answer);
		const held = {
			...judgement,
			details: { ...details, heldBack: draft, ...('contract' in details && { outputPath }) },
			json: hasCustomer(request) ? withoutAnswer(fields, answer) : fields,
			entries: draft ? [...unstored, { role: 'held' as const, text: draft }] : unstored,
		};
		if (outcome === 'fail') {
			return { ...held, customerMessage: SAY[customerLanguageOf(request)].answers.customerMessage };
		}
		retries.record(budget);
		const prompt = details.feedback ?? '';
		const json = isToldInChat ? { ...held.json, chatInput: `${question}\n\n${prompt}` } : held.json;
		return { ...held, json, details: { ...held.details, prompt } };
	};
}
