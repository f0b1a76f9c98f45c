import type { IExecuteFunctions } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import type { Tally } from '../../lib/core/types/attempts-verdict';
import { isFields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import { judgeAttempts } from '../../lib/records/conversations/attempts/judge';
import { DEFAULT_EXPIRY_HOURS, readRules } from '../../lib/records/conversations/attempts/rules';
import {
	NOTHING,
	readTally,
	recordProgress,
	recordTurn,
	type Turn,
} from '../../lib/records/conversations/attempts/tally';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/engine/ancestry';
import { parameterReader } from '../shared/engine/parameters';
import type { Judge, Ruling } from '../shared/guard';
import { type Reading, turnReader } from './read-turn';

const GIVEN = new Map<unknown, Reading>([
	['recordFailure', { progress: { result: 'failure' }, entries: [] }],
	['recordProgress', { progress: { result: 'progress' }, entries: [] }],
]);

const REPLY_IS_NOT_TEXT =
	"Agent's Reply is not text, so repeats go unnoticed. Point it at the field that the customer reads.";

export function prepareCounter(
	context: IExecuteFunctions,
	ancestry: Ancestry,
	canRephrase: boolean,
): Judge<'attemptsCounter'> {
	const node = context.getNode().name;
	const readTurn = turnReader(context, ancestry, canRephrase);
	const operationOf = parameterReader(context, 'operation');
	const intentOf = parameterReader(context, 'intent');
	const replyOf = parameterReader(context, 'reply');
	const changeApproachAt = parameterReader(context, 'changeApproachAt');
	const escalateAt = parameterReader(context, 'escalateAt');
	const turnLimit = parameterReader(context, 'options.turnLimit');
	const repeatLimit = parameterReader(context, 'options.repeatLimit');
	const expiryHours = parameterReader(context, 'options.expiryHours');

	return async (subject) => {
		const { index, now, request, earlier } = subject;
		const operation = operationOf(index);
		const given = GIVEN.get(operation);
		if (!given && operation !== 'read' && operation !== 'readConversation') {
			throw new SettingsError(
				'Operation must be readConversation, recordFailure, recordProgress or read.',
			);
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
		const { language } = request;
		const db = await instanceStore();
		if (operation === 'read') {
			return judgeAttempts(await readTally(db, { ...key, intent }, now), rules, {
				intent,
				language,
			});
		}

		const written = replyOf(index);
		const reply = readText(written);
		const { progress, entries, isRedraft } =
			given ?? (await readTurn(subject, reply, expiresAfterMs));
		const judge = (tally: Tally): Ruling<'attemptsCounter'> =>
			judgeAttempts(tally, rules, { intent, language, progress });
		const goesOut = ({ outcome }: Ruling<'attemptsCounter'>): boolean =>
			outcome === 'continue' || (outcome === 'changeApproach' && !canRephrase);
		const turn: Turn = {
			...key,
			result: progress.result,
			wasRead: !given,
			echoes: progress.result === 'failure' && progress.echoes,
			intent,
			reply,
			requestId: request.id,
			messageId: request.messageId,
			looped: earlier.some((verdict) => verdict.node === node),
			gated: earlier.some(({ guard, stopped }) => guard === 'conversationGate' && !stopped),
			expiresAfterMs,
		};
		let tally = NOTHING;
		const mayComeAgain = turn.messageId !== undefined && !turn.gated;
		if (!given && progress.result === 'progress' && !mayComeAgain)
			await recordProgress(db, turn, now);
		else tally = await recordTurn(db, turn, (one) => goesOut(judge(one)), now);

		const ruling = judge(tally);
		const held =
			reply === undefined || goesOut(ruling) ? [] : [{ role: 'held', text: reply } as const];
		return {
			...ruling,
			// A draft that comes round again keeps the advice that it was written with.
			details: isRedraft
				? {
						...ruling.details,
						prompt: earlier.findLast((one) => one.node === node)?.details.prompt,
					}
				: ruling.details,
			entries: [...entries, ...held],
			reply: goesOut(ruling) ? reply : undefined,
			warning: isFields(written) || Array.isArray(written) ? REPLY_IS_NOT_TEXT : undefined,
		};
	};
}
