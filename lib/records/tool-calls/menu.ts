import { assess } from '../../checks/policy/assess';
import type { Policy } from '../../checks/policy/policy';
import { missingCoverage } from '../../checks/policy/preconditions';
import { SAY } from '../../core/languages';
import { lastCoverage } from '../../core/types/verdict';
import type { Caller } from './callers';

/** Whether the model is shown a tool. A call's own risk is only known, and judged, when it is made. */
export function isOnMenu(
	policy: Policy,
	tool: string,
	{ earlier }: Pick<Caller, 'earlier'>,
): boolean {
	const assessment = assess(policy, { action: tool }, { now: 0 }, SAY.en.policy);
	const risk = assessment.action?.effect === 'read' ? 'low' : 'medium';
	return !missingCoverage(policy, { ...assessment, risk }, lastCoverage(earlier), SAY.en.policy);
}
