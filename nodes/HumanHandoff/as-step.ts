// Human Handoff as a step. What it need not wait for leaves at once, and the rest as it is decided.
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { messageOf, SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { HANDOFF_OUTCOMES } from '../../lib/core/types/handoff-verdict';
import { customerLanguageOf } from '../../lib/core/types/request';
import type { Stamp } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import { draftCase } from '../../lib/records/cases/account/draft';
import { closedWith } from '../../lib/records/cases/account/when-back';
import { type HandoffJudgement, unresolved } from '../../lib/records/cases/handoff/outcome';
import { replyIdOf } from '../../lib/records/conversations/turns';
import { parameterReader, quietly } from '../shared/engine/parameters';
import { writesLater } from '../shared/engine/paths';
import { type Awaited, isRelayed } from '../shared/person/wait';
import { hearConversation } from '../shared/request/conversation';
import { type Trail, TrailFinder } from '../shared/request/trail';
import { StampedOutputs } from '../shared/stamped-outputs';
import { accountReader } from './account';
import { caseSettingsReader } from './case-settings';
import { type Draft, sendCases } from './open-cases';
import { fixedReader } from './waiting/edits';
import { OUTPUTS } from './waiting/outputs';

interface Entry {
	index: number;
	trail: Trail;
	/** Set once the item is to leave. */
	judgement?: HandoffJudgement;
}

/** Whether a guard has put the customer's sentence in `output`. */
function speaks({ json }: INodeExecutionData, { customerMessage }: Trail): boolean {
	return customerMessage !== undefined && json.output === customerMessage;
}

/** The item without that sentence. An approval puts the answer or the arguments in its place. */
function withoutSentence(item: INodeExecutionData, trail: Trail): Awaited['item'] {
	const { output, ...json } = item.json;
	return { json: speaks(item, trail) ? json : item.json, binary: item.binary };
}

/** How one of this node's input items waits. */
export function awaitedAtStep(
	context: IExecuteFunctions,
): (index: number, trail: Trail) => NonNullable<Draft['awaited']> {
	const { name } = context.getNode();
	const from = { kind: 'step', name, source: context.getExecuteData().source } as const;
	const { approved, ...others } = OUTPUTS.step;
	const later = writesLater(context, name, Object.values(others));
	return (index, trail) => {
		const item = context.getInputData()[index] ?? { json: {} };
		const { request, earlier, customerMessage: said } = trail;
		const kept = { item: withoutSentence(item, trail), speaks: speaks(item, trail), said };
		return { from, index, request, earlier, ...kept, writesLater: later };
	};
}

export async function runAsStep(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const node = context.getNode();
	const trails = new TrailFinder(context, node);
	const readAccount = accountReader(context, trails.ancestry);
	const readSettings = caseSettingsReader(context);
	const readFixed = fixedReader(context, { kind: 'step', name: node.name });
	const readAwaited = awaitedAtStep(context);
	const entries: Entry[] = [];
	const drafts: Draft[] = [];

	for (const [index, item] of context.getInputData().entries()) {
		const trail = await trails.inherited(index);
		const broken = trails.overrideWhatWorks(trail.request, index);
		await hearConversation(context, trail.request);
		const entry: Entry = { index, trail };
		entries.push(entry);
		// A guard with a Person of its own sends that person's words this way too.
		if (isRelayed(context, item, trail.earlier)) continue;
		try {
			const { settings, overrides, warning } = readSettings(index, Date.now());
			const awaited = readAwaited(index, trail);
			const account = await readAccount(index, trail, awaited.item.json);
			const fixed = readFixed(account.cause.proposal);
			const newCase = draftCase({ ...account, overrides }, { ...settings, fixed });
			drafts.push({
				index,
				newCase,
				replyTo: trail.request.replyTo,
				awaited,
				warning: warning ?? (broken && messageOf(broken)),
			});
		} catch (error) {
			if (error instanceof SettingsError && !context.continueOnFail()) {
				throw new NodeOperationError(node, error.message, { itemIndex: index });
			}
			const reason = SAY[trail.request.language].verdicts.guardFailed(messageOf(error));
			entry.judgement = { ...unresolved('guard_error', reason, {}), warning: reason };
		}
	}
	for (const [at, { judgement, waits }] of (await sendCases(context, drafts)).entries()) {
		const entry = entries[drafts[at]?.index ?? -1];
		if (entry && !waits) entry.judgement = judgement;
	}
	return await putOutAtOnce(context, entries);
}

export async function putOutAtOnce(
	context: IExecuteFunctions,
	entries: Entry[],
): Promise<INodeExecutionData[][]> {
	const outputs = new StampedOutputs(context, HANDOFF_OUTCOMES.length);
	const ownMessage = parameterReader(context, 'options.customerMessage');
	for (const { index, trail, judgement } of entries) {
		const item = context.getInputData()[index];
		if (item && isRelayed(context, item, trail.earlier))
			outputs.forward(index, HANDOFF_OUTCOMES.indexOf('handed_off'));
		if (!judgement || !item) continue;
		const { request, earlier } = trail;
		const say = SAY[customerLanguageOf(request)];
		const customerMessage =
			judgement.outcome === 'unresolved'
				? say.outcomes.customer.nobody
				: closedWith(
						quietly(ownMessage, index) ?? trail.customerMessage ?? say.verdicts.customerMessage,
						judgement.details.whenBack,
					);
		const given = { id: newId(), guard: 'humanHandoff', node: context.getNode().name } as const;
		const stamp: Stamp = {
			...given,
			...judgement,
			stopped: true,
			request,
			earlier,
			customerMessage,
		};
		const output = HANDOFF_OUTCOMES.indexOf(judgement.outcome);
		const isChanged = speaks(item, trail) && customerMessage !== trail.customerMessage;
		const json = isChanged ? { ...item.json, output: customerMessage } : undefined;
		const at = Date.now();
		outputs.add(index, output, stamp, at, json);
		if (!isChanged) continue;
		const entry = { role: 'agent', text: customerMessage, standIn: true } as const;
		outputs.remember([{ of: request, entry, at, id: replyIdOf(request) }]);
	}
	return await outputs.finish();
}
