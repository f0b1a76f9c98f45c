import type { IExecuteFunctions } from 'n8n-workflow';
import { readOwnPhrases } from '../../lib/checks/human-requests/own-phrases';
import { SAY } from '../../lib/core/languages';
import { masked } from '../../lib/core/privacy/mask';
import { readText } from '../../lib/core/values/read-text';
import { identify } from '../../lib/records/conversations/identify';
import { receiveMessage } from '../../lib/records/messages/arrival';
import { type GateOutcome, judgeArrival, judgeText } from '../../lib/records/messages/gate';
import { instanceStore } from '../../lib/store/instance';
import type { Judge } from '../shared/guard';
import { parameterReader } from '../shared/parameters';
import { fateOf } from './fate';

const SAME_TEST_MESSAGE =
	'This Message ID has come in before, so the agent stays silent. Change it to test again.';

/**
 * Needs Human does not silence the agent. Human Handoff does, once somebody has been told, so a
 * handoff that fails never leaves the customer talking to nobody.
 */
export function prepareCheck(context: IExecuteFunctions): Judge<GateOutcome> {
	const phrasesOf = parameterReader(context, 'options.phrases');
	const withoutTextOf = parameterReader(context, 'options.withoutText');
	const stateOf = parameterReader(context, 'options.state');

	return async ({ item, index, now, request }) => {
		const { question, language } = request;
		const phrases = readOwnPhrases(phrasesOf(index));
		const withoutText = withoutTextOf(index) === 'agent' ? 'agent' : 'needsHuman';
		const key = identify(request);
		if ('signal' in key) return { outcome: 'needsHuman', ...key };

		const byText = judgeText(question, { phrases, withoutText }, language);
		const message = {
			...key,
			text: masked(
				question ?? SAY[language].conversations.withoutText,
				request.maskedFields,
				item.json,
			),
			messageId: request.messageId,
			executionId: context.getExecutionId(),
			state: readText(stateOf(index)),
			forAgent: !byText,
		};
		const db = await instanceStore();
		const arrival = await receiveMessage(db, message, (id) => fateOf(context, id), now);
		const retested = arrival.kind === 'redelivered' && context.getMode() === 'manual';
		const warning = retested ? SAME_TEST_MESSAGE : undefined;
		return { ...judgeArrival(arrival, byText, language), warning };
	};
}
