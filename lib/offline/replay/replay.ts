// Judges past cases again under another policy, as of the time that each was opened.
import { decideAction } from '../../checks/policy/decide';
import type { Field } from '../../checks/policy/field';
import type { ActionDecision, DecideOptions, Policy, Rules } from '../../checks/policy/policy';
import { MASK } from '../../core/privacy/mask';
import type { ActionOutcome } from '../../core/types/action-verdict';
import type { Choice } from '../../core/types/case';
import { readPath } from '../../core/values/field-path';
import { textOf } from '../../core/values/leaves';
import type { CaseExport, ExportedCase } from './exported-cases';

export interface ReplayedCase {
	caseId?: string;
	action: string;
	before: ActionOutcome;
	/** `unknown` where the export lacks something that the policy needs. */
	after: ActionOutcome | 'unknown';
	reason: string;
	/** What the person did. */
	decision?: Choice | 'edited';
	/** It would now run though the person refused or changed it, or be denied though they approved. */
	againstDecision: boolean;
}

export interface Replay {
	replayed: number;
	withoutAction: number;
	unchanged: number;
	changed: ReplayedCase[];
	unknown: ReplayedCase[];
	/** Actions in the export that the policy does not name. They ask as before, which hides a typo. */
	undeclared: string[];
}

/** An export holds no counts and no coverage. This is the best that they could have been. */
const BEST_CASE: DecideOptions = {
	usage: () => ({ count: 0, sum: 0 }),
	coverage: { outcome: 'covered', signal: 'covered', details: { support: 1 } },
};
const LACKS_A_VALUE = ['rule_undecided', 'record_missing', 'amount_missing'];
const LIFTABLE = ['over_limit', 'sensitive'];
/** decideAction gives these only once budgets and coverage have passed. */
const AFTER_PRECONDITIONS = ['irreversible', ...LIFTABLE];
/** Stops by the idempotency key, which is the node's setting and no part of a policy. */
const OUTSIDE_POLICY = ['duplicate', 'key_missing', 'copied_workflow', 'cut_off'];

export function replayCases(
	policy: Policy,
	{ cases, withoutAction }: CaseExport,
	{ timeZone }: Pick<DecideOptions, 'timeZone'> = {},
): Replay {
	const results = cases.map((one): ReplayedCase => {
		const [after, reason] = judgeAgain(policy, one, timeZone);
		const isEdited = one.decision === 'approved' && one.comparison === 'different';
		const decision = isEdited ? 'edited' : one.decision;
		const againstDecision =
			decision !== undefined && after === (decision === 'approved' ? 'deny' : 'allow');
		const { caseId, action, guardOutcome: before } = one;
		return { caseId, action, before, after, reason, decision, againstDecision };
	});
	const unknown = results.filter(({ after }) => after === 'unknown');
	const changed = results.filter(({ before, after }) => after !== 'unknown' && after !== before);
	const unchanged = cases.length - changed.length - unknown.length;
	const undeclared = [...new Set(cases.map(({ action }) => action))].filter(
		(action) => !policy.actions.has(action),
	);
	return { replayed: cases.length, withoutAction, unchanged, changed, unknown, undeclared };
}

function judgeAgain(
	policy: Policy,
	past: ExportedCase,
	timeZone?: string,
): [ReplayedCase['after'], reason: string] {
	const { signal = '', openedAt: now } = past;
	const hidden = fieldsReadFor(policy, past.action).find((field) => isMasked(field, past));
	if (hidden)
		return ['unknown', `The policy reads ${hidden.label}, which is masked in the export.`];

	const decision = decideAction(policy, past, { now, timeZone });
	if (decision.outcome !== 'deny' && OUTSIDE_POLICY.includes(signal)) {
		return [past.guardOutcome, 'The idempotency key stopped it.'];
	}
	const atBest = decideAction(policy, past, { now, timeZone, ...BEST_CASE });
	const unrecorded = unrecordedFact(policy, atBest, past);
	if (unrecorded) return ['unknown', `The fact ${unrecorded} was not recorded with this case.`];

	if (atBest.outcome === decision.outcome) return [atBest.outcome, atBest.reason];
	return AFTER_PRECONDITIONS.includes(signal)
		? [atBest.outcome, `${atBest.reason} Budgets and coverage are taken to pass, as they did then.`]
		: ['unknown', 'It depends on a budget or on coverage, which the export does not hold.'];
}

function rulesFor(policy: Policy, name: string): Rules {
	return policy.actions.get(name)?.rules ?? policy.generalRules;
}

function fieldsReadFor(policy: Policy, name: string): Field[] {
	const action = policy.actions.get(name);
	const rules = Object.values(rulesFor(policy, name)).flat();
	const conditions = [...rules.flatMap((rule) => rule.when), ...(action?.verify ?? [])];
	const amount = action?.amount ? [action.amount.field] : [];
	return [...conditions.flatMap((condition) => condition.reads), ...amount];
}

/** Compared as text, the mask would be "not in" every list and unequal to every value. */
function isMasked({ root, path }: Field, past: ExportedCase): boolean {
	if (root !== 'args' && root !== 'facts') return false;
	let value: unknown = past[root];
	for (const step of path) {
		if (value === MASK) return true;
		value = readPath(value, [step]);
	}
	return textOf(value).includes(MASK);
}

/** A case keeps only the facts that its own policy read, so a new rule's fact may just be left out. */
function unrecordedFact(
	policy: Policy,
	decision: ActionDecision,
	past: ExportedCase,
): string | undefined {
	return fieldsThatCouldTurn(policy, decision, past)
		.flatMap(({ root, path }) => (root === 'facts' ? path.slice(0, 1) : []))
		.find((fact) => !Object.hasOwn(past.facts, fact));
}

/** The fields whose absence may be the cause of this decision. */
function fieldsThatCouldTurn(
	policy: Policy,
	{ outcome, signal }: ActionDecision,
	past: ExportedCase,
): Field[] {
	if (LACKS_A_VALUE.includes(signal) && signal !== past.signal)
		return fieldsReadFor(policy, past.action);
	const rules = rulesFor(policy, past.action);
	// Every other operator is undecided without its value. These two answer all the same.
	const presence = (outcome === 'deny' ? rules.deny : Object.values(rules).flat())
		.flatMap((rule) => rule.when)
		.filter(({ is }) => is === 'present' || is === 'missing');
	// An allow rule that cannot be evaluated lifts nothing, and leaves no signal.
	const lifting = LIFTABLE.includes(signal) ? rules.allow.flatMap((rule) => rule.when) : [];
	return [...presence, ...lifting].flatMap((condition) => condition.reads);
}
