import { assess } from '../../checks/policy/assess';
import { allHold } from '../../checks/policy/condition';
import type { Clock } from '../../checks/policy/operators/operator';
import type { ActionCall, Policy } from '../../checks/policy/policy';
import { missingRecords } from '../../checks/policy/preconditions';
import { SAY } from '../../core/languages';

/**
 * What cannot be confirmed of a call: missing records, failed verifications and deny rules that
 * cannot be evaluated. An approval vouches for those that the person saw, and for no new one.
 */
export function doubtsOf(policy: Policy, call: ActionCall, clock: Clock): string[] {
	const { action, rules, scene } = assess(policy, call, clock, SAY.en.policy);
	const missing = action ? missingRecords(action, scene) : [];
	const unverified = action?.verify.filter((condition) => !condition.holds(scene)) ?? [];
	const undecided = rules.deny.filter(({ when }) => allHold(when, scene) === undefined);
	return [
		...missing.map((fact) => `record ${fact}`),
		...unverified.map(({ field, otherField }) => `verify ${field.text} ${otherField?.text}`),
		...undecided.map(({ name }) => `rule ${name}`),
	];
}
