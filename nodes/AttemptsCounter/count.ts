import type { IExecuteFunctions } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { isFields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import { type AttemptOutcome, judgeAttempts } from '../../lib/records/conversations/attempts/judge';
import { DEFAULT_EXPIRY_HOURS, readRules } from '../../lib/records/conversations/attempts/rules';
import {
	readTally,
	recordTurn,
	type Tally,
	type Turn,
} from '../../lib/records/conversations/attempts/tally';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import { instanceStore } from '../../lib/store/instance';
import type { Judge, Ruling } from '../shared/guard';
import { parameterReader } from '../shared/parameters';

const RESULTS = new Map<unknown, Turn['result']>([
	['recordFailure', 'failure'],
	['recordProgress', 'progress'],
]);

const REPLY_IS_NOT_TEXT =
	"Agent's Reply is not text, so repeats go unnoticed. Point it at the field that the customer reads.";

export function prepareCounter(context: IExecuteFunctions): Judge<AttemptOutcome> {
	const node = context.getNode().name;
	const operationOf = parameterReader(context, 'operation');
	const intentOf = parameterReader(context, 'intent');
	const replyOf = parameterReader(context, 'reply');
	const changeApproachAt = parameterReader(context, 'changeApproachAt');
	const escalateAt = parameterReader(context, 'escalateAt');
	const turnLimit = parameterReader(context, 'options.turnLimit');
	const repeatLimit = parameterReader(context, 'options.repeatLimit');
	const expiryHours = parameterReader(context, 'options.expiryHours');

	return async ({ index, now, request, earlier }) => {
		const operation = operationOf(index);
		const result = RESULTS.get(operation);
		if (!result && operation !== 'read') {
			throw new SettingsError('Operation must be recordFailure, recordProgress or read.');
		}
		const rules = readRules({
			changeApproachAt: changeApproachAt(index),
			escalateAt: escalateAt(index),
			turnLimit: turnLimit(index),
			repeatLimit: repeatLimit(index),
		});
		const hours = expiryHours(index) ?? DEFAULT_EXPIRY_HOURS;
		const expiresAfterMs = readHours(hours, 'Forget After (Hours)');
		const key = identify(request);
		if ('signal' in key) return { outcome: 'escalate', ...key };

		const intent = readText(intentOf(index));
		const about = { intent, progress: result === 'progress', language: request.language };
		const judge = (tally: Tally): Ruling<AttemptOutcome> => judgeAttempts(tally, rules, about);
		const db = await instanceStore();
		if (!result) return judge(await readTally(db, { ...key, intent }, now));

		const reply = replyOf(index);
		const turn: Turn = {
			...key,
			result,
			intent,
			reply: readText(reply),
			requestId: request.id,
			messageId: request.messageId,
			looped: earlier.some((verdict) => verdict.node === node),
			gated: earlier.some(({ guard, stopped }) => guard === 'conversationGate' && !stopped),
			expiresAfterMs,
		};
		const tally = await recordTurn(db, turn, (one) => judge(one).outcome !== 'escalate', now);
		const isText = !isFields(reply) && !Array.isArray(reply);
		return { ...judge(tally), warning: isText ? undefined : REPLY_IS_NOT_TEXT };
	};
}
