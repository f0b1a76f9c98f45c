import { SettingsError } from '../../../core/errors';
import { SAY } from '../../../core/languages';
import { toolKey } from '../../../core/text/tool-key';
import type { StepDetails } from '../../../core/types/answer-verdict';
import type { ToolCall } from '../../../core/types/tool-call';
import { callFailed } from '../../../core/values/call-result';
import { type CheckOptions, type CheckResult, listOf } from '../check';
import { onlyLooksUp } from './phrases';

export interface StepRecord {
	calls: readonly ToolCall[];
	/** Why `calls` may be incomplete. */
	gap?: 'steps_off' | 'log_not_found';
}

function succeeded({ status, result = '', effect }: ToolCall): boolean {
	if (status !== 'ran' && status !== 'reported') return false;
	// Agents 1 and 2 record a tool that threw as one that answered nothing.
	if (status === 'reported' && ['', '""'].includes(result)) return false;
	return !callFailed(result, effect);
}

/** One that failed may have too: a time-out says nothing of what the other side did. */
export function mayHaveWritten({ tool, status, effect = 'unknown' }: ToolCall): boolean {
	return status !== 'denied' && status !== 'pending' && !onlyLooksUp(tool, effect);
}

/** Whether every required tool ran, by the record and whatever the answer claims. */
export function checkSteps(
	required: readonly string[],
	{ calls, gap }: StepRecord,
	{ language = 'en' }: CheckOptions = {},
): CheckResult<StepDetails> {
	if (required.length === 0)
		throw new SettingsError('Name at least one tool under Required Tools.');
	const say = SAY[language].answers;
	const toolsRan = [...new Set(calls.filter(succeeded).map(({ tool }) => tool))];
	const ran = new Set(toolsRan.map(toolKey));
	const toolsMissing = required.filter((tool) => !ran.has(toolKey(tool)));
	if (toolsMissing.length === 0) {
		const reason = say.stepsProven(listOf(required));
		return { outcome: 'pass', signal: 'steps_proven', reason, details: { toolsRan } };
	}

	const details = { toolsRan, toolsMissing };
	const tried = toolsMissing.flatMap((tool) => {
		const status = calls.findLast((call) => toolKey(call.tool) === toolKey(tool))?.status;
		if (!status) return [];
		return say.stepEnded[status === 'ran' || status === 'reported' ? 'failed' : status](tool);
	});
	// Asking again would press on a refusal, or repeat a write that may have happened.
	if (tried.length > 0) {
		return { outcome: 'fail', signal: 'step_not_proven', reason: tried.join(' '), details };
	}
	const missing = listOf(toolsMissing);
	if (gap) {
		return { outcome: 'fail', signal: 'steps_missing', reason: say.gap[gap](missing), details };
	}
	const done = toolsRan.length > 0 ? ` ${say.stepsProven(listOf(toolsRan))}` : '';
	const reason = say.stepNotCalled(missing) + done;
	const feedback = `${reason} ${say.stepAdvice}`;
	return { outcome: 'fail', signal: 'step_not_proven', reason, details: { ...details, feedback } };
}
