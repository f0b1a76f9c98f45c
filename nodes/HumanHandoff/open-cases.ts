import { type IExecuteFunctions, NodeOperationError } from 'n8n-workflow';
import { messageOf, SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { NewCase } from '../../lib/core/types/case';
import { draftCase } from '../../lib/records/cases/draft';
import { canBeAwaited, handOff } from '../../lib/records/cases/hand-off';
import { MAX_CASES_PER_HANDOFF } from '../../lib/records/cases/limits';
import { type HandoffJudgement, judgeSending, unresolved } from '../../lib/records/cases/outcome';
import { instanceStore } from '../../lib/store/instance';
import { hearConversation } from '../shared/conversation';
import { type Trail, TrailFinder } from '../shared/trail';
import { accountReader } from './account';
import { caseSettingsReader } from './case-settings';
import { type Route, routeReader, sendersFor } from './channels';
import { linkedWait } from './link';

/** One input item, and what has become of it so far. It is kept in the execution during a wait. */
export interface Entry {
	trail: Trail;
	judgement: HandoffJudgement;
	/** Set while the item waits for this case. */
	awaited?: { caseId: string; deadline: number };
}

interface Draft {
	index: number;
	trail: Trail;
	newCase: NewCase;
	route: Route;
	warning?: string;
}

/** Opens and sends a case for each input item. Items that go to the same places share a message. */
export async function openCasesForItems(
	context: IExecuteFunctions,
	waitId: string | undefined,
): Promise<Entry[]> {
	const node = context.getNode();
	const trails = new TrailFinder(context, node);
	const readAccount = accountReader(context, trails);
	const readSettings = caseSettingsReader(context);
	const readRoute = routeReader(context);
	const entries: Entry[] = [];
	const drafts: Draft[] = [];

	for (const index of context.getInputData().keys()) {
		const trail = await trails.inherited(index);
		const broken = trails.overrideWhatWorks(trail.request, index);
		await hearConversation(context, trail.request);
		try {
			const { settings, overrides, warning } = readSettings(index, Date.now());
			const newCase = draftCase({ ...(await readAccount(index, trail)), overrides }, settings);
			drafts.push({
				index,
				trail,
				newCase,
				route: readRoute(index),
				warning: warning ?? (broken && messageOf(broken)),
			});
		} catch (error) {
			if (error instanceof SettingsError && !context.continueOnFail()) {
				throw new NodeOperationError(node, error.message, { itemIndex: index });
			}
			const { language } = trail.request;
			const reason = SAY[language].verdicts.guardFailed(messageOf(error));
			entries[index] = {
				trail,
				judgement: { ...unresolved('guard_error', reason, {}, language), warning: reason },
			};
		}
	}

	const wait = linkedWait(context, waitId);
	const groups = Map.groupBy(drafts, ({ route, newCase }) =>
		JSON.stringify([route, newCase.language]),
	);
	for (const group of groups.values()) {
		while (group[0]) {
			const { route } = group[0];
			const batch = group.splice(0, MAX_CASES_PER_HANDOFF);
			const cases = batch.map((draft) => draft.newCase) as [NewCase, ...NewCase[]];
			const senders = sendersFor(
				context,
				route,
				batch.map((draft) => draft.index),
			);
			const result = await handOff({ store: instanceStore, clock: Date.now, cases, senders, wait });
			for (const [position, { index, trail, newCase, warning }] of batch.entries()) {
				const judgement = judgeSending(result, position, wait !== undefined, newCase.language);
				judgement.warning ??= warning;
				const opened = result.opened[position];
				const waits = wait && opened && canBeAwaited(result, position);
				entries[index] = {
					trail,
					judgement,
					awaited: waits ? { caseId: opened.caseId, deadline: newCase.deadline } : undefined,
				};
			}
		}
	}
	return entries;
}
