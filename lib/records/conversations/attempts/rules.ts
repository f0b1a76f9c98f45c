import { SettingsError } from '../../../core/errors';
import type { AttemptRules } from '../../../core/types/attempts-verdict';
import { MAX_LIMIT, REMEMBERED_REPLIES } from './limits';

const DEFAULT_RULES = { changeApproachAt: 2, escalateAt: 3, repeatLimit: 3 } as const;
export const DEFAULT_EXPIRY_HOURS = 24;

function readCount(value: unknown, setting: string, least: number, most = MAX_LIMIT): number {
	const count = typeof value === 'string' && value.trim() ? Number(value) : value;
	if (typeof count === 'number' && Number.isInteger(count) && count >= least && count <= most) {
		return count;
	}
	throw new SettingsError(`${setting} must be a whole number from ${least} to ${most}.`);
}

/** Only what is left out gets its default: an expression that gives null is a mistake. */
export function readRules({
	changeApproachAt = DEFAULT_RULES.changeApproachAt,
	escalateAt = DEFAULT_RULES.escalateAt,
	repeatLimit = DEFAULT_RULES.repeatLimit,
	turnLimit,
}: Partial<Record<keyof AttemptRules, unknown>>): AttemptRules {
	const limit = readCount(escalateAt, 'Escalate at Attempt', 1);
	return {
		changeApproachAt: readCount(changeApproachAt, 'Change Approach at Attempt', 1),
		escalateAt: limit,
		repeatLimit: readCount(repeatLimit, 'Max Similar Replies', 2, REMEMBERED_REPLIES),
		// A fixed default would quietly overrule a higher Escalate at Attempt.
		turnLimit:
			turnLimit === undefined ? 2 * limit : readCount(turnLimit, 'Max Turns Without Progress', 1),
	};
}
