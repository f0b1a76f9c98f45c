// Human Handoff on the Person input of a guard in the main flow.
import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { hasCustomer } from '../../lib/core/types/request';
import { draftCase } from '../../lib/records/cases/account/draft';
import { writesLater } from '../shared/engine/paths';
import { STOPPED } from '../shared/guard';
import type { Ask, Errand } from '../shared/person/errand';
import { TrailFinder } from '../shared/request/trail';
import { accountReader } from './account';
import { caseSettingsReader } from './case-settings';
import { type Draft, sendCases } from './open-cases';
import { fixedReader } from './waiting/edits';

/** The sub-node's context, with the guard's judged items as its input, for expressions and files. */
function seeingItems(handoff: IExecuteFunctions, { guard, asks }: Errand): IExecuteFunctions {
	const items: INodeExecutionData[] = [...guard.getInputData()];
	for (const { index, item } of asks) items[index] = { ...items[index], ...item };
	// What `$json` reads. It is not public API; without it, expressions see the guard's input.
	Object.assign(handoff, { connectionInputData: items });
	return Object.assign(Object.create(handoff) as IExecuteFunctions, {
		getInputData: () => items,
		helpers: {
			...handoff.helpers,
			getBinaryDataBuffer: guard.helpers.getBinaryDataBuffer.bind(guard.helpers),
		},
	});
}

export async function runAsPerson(
	handoff: IExecuteFunctions,
	errand: Errand,
): Promise<INodeExecutionData[][]> {
	const { guard, asks } = errand;
	const context = seeingItems(handoff, errand);
	const trails = new TrailFinder(context, context.getNode(), guard.getNode());
	const readAccount = accountReader(guard, trails.ancestry);
	const readSettings = caseSettingsReader(context, 'fromStop');
	const { source } = guard.getExecuteData();
	const from = { kind: 'guard', name: guard.getNode().name, source } as const;
	const readFixed = fixedReader(guard, from);
	const later = writesLater(guard, from.name, [STOPPED]);

	async function draftOf(ask: Ask): Promise<Draft> {
		const { index, item, earlier, wentOn } = ask;
		const own = { ...ask.request };
		const broken = trails.overrideWhatWorks(own, index);
		// The guard's records are kept in its scope and conversation.
		const request = {
			...own,
			scope: ask.request.scope,
			conversationId: ask.request.conversationId,
		};
		const account = await readAccount(index, { request, earlier }, item.json);
		const { settings, overrides, warning } = readSettings(index, Date.now());
		if (wentOn) {
			account.cause = { stops: [] };
			account.draft = undefined;
			overrides.why ??= earlier.at(-1)?.reason;
		}
		const fixed = readFixed(account.cause.proposal);
		return {
			index,
			newCase: draftCase({ ...account, overrides }, { ...settings, fixed, tellsCustomer: true }),
			replyTo: request.replyTo,
			warning: warning ?? (broken && messageOf(broken)),
			awaited: { ...ask, from, speaks: hasCustomer(ask.request), writesLater: later },
		};
	}

	const drafts: Draft[] = [];
	for (const ask of asks) drafts.push(await draftOf(ask));
	const sent = await sendCases(context, drafts);
	errand.answers = sent.map(({ judgement }) => judgement);
	return [
		sent.map(({ judgement: { outcome, signal, reason, details }, waits }) => ({
			json: { outcome, signal, reason, caseId: details.caseId, waits },
			pairedItem: { item: 0 },
		})),
	];
}
