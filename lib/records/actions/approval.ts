// A person may lift an ask, never a deny rule: not by approving, and not by editing around it.
import { assess } from '../../checks/policy/assess';
import { allHold } from '../../checks/policy/condition';
import { decideAction } from '../../checks/policy/decide';
import { parseField } from '../../checks/policy/field';
import { lookupsFor } from '../../checks/policy/lookups';
import { isPresent } from '../../checks/policy/operators/as-sent';
import type { Clock } from '../../checks/policy/operators/operator';
import type { ActionCall, Policy } from '../../checks/policy/policy';
import { failedVerification } from '../../checks/policy/preconditions';
import { undecidedRule } from '../../checks/policy/rules';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Charge, Proposal } from '../../core/types/proposal';
import { readPath, withValueAt } from '../../core/values/field-path';
import { canonicalJson, type Fields } from '../../core/values/json';
import type { Store } from '../../store/store';
import { chargeAfter, type Edit, slipIn, warningsOf } from './edit';
import { isKeyUsed } from './idempotency';
import { findPolicy } from './stored-policies';

export type ApprovalCheck =
	/** `charge` replaces the proposal's after an edit. */
	| { ok: true; args: Fields; charge?: Charge }
	/** `confirmable` where the same edit passes once the person confirms it. */
	| { ok: false; reason: string; confirmable?: true };

export interface ApprovalSetting extends Clock {
	scope: string;
	language: Language;
	confirmed?: boolean;
}

export async function checkApproval(
	db: Store,
	proposal: Proposal,
	args: Fields,
	setting: ApprovalSetting,
): Promise<ApprovalCheck> {
	const { scope, language, confirmed } = setting;
	const say = SAY[language];
	const policy = await findPolicy(db, proposal.policyVersion);
	if (!policy) return { ok: false, reason: say.actions.policyNotStored };

	const edited = { ...proposal, args };
	const decision = decideAction(policy, edited, { ...setting, granted: true });
	if (decision.outcome !== 'allow') return { ok: false, reason: decision.reason };
	const before = assess(policy, proposal, setting, say.policy);
	const after = assess(policy, edited, setting, say.policy);
	const edit = { proposal, before, after, scope, language };
	const reason = objection(policy, edit, setting) ?? slipIn(edit);
	if (reason) return { ok: false, reason };
	if (canonicalJson(before.scene.args) === canonicalJson(decision.args))
		return { ok: true, args: decision.args };

	const charge = chargeAfter(edit);
	if (charge.once && charge.once !== proposal.charge?.once && (await isKeyUsed(db, charge.once)))
		return { ok: false, reason: say.actions.editIsDuplicate };
	const warnings = confirmed ? '' : warningsOf(edit).join(' ');
	if (warnings) return { ok: false, reason: say.actions.confirmEdit(warnings), confirmable: true };
	return { ok: true, args: decision.args, charge };
}

function withOriginalBounds(policy: Policy, proposed: ActionCall, edited: ActionCall): ActionCall {
	const conditions = policy.json.rules.flatMap((rule) => (rule.then === 'deny' ? rule.when : []));
	let args: unknown = edited.args;
	for (const { otherField } of conditions) {
		const bound = otherField ? parseField(otherField) : undefined;
		const original = bound?.root === 'args' ? readPath(proposed.args, bound.path) : undefined;
		if (bound && original !== undefined) args = withValueAt(args, bound.path, original);
	}
	return { ...edited, args: args as Fields };
}

function objection(policy: Policy, edit: Edit, clock: Clock): string | undefined {
	const { proposal: proposed, language } = edit;
	const say = SAY[language].policy;
	const before = edit.before.scene;
	const { action, rules, scene, badAmount } = edit.after;
	const edited = { ...proposed, args: scene.args };
	if (badAmount && action?.amount?.field.root === 'args') return badAmount.reason;

	// A person may vouch for what was unknown, but an edit may not make a deny rule unreadable.
	const blinded = rules.deny.find(
		({ when }) => allHold(when, scene) === undefined && allHold(when, before) !== undefined,
	);
	if (blinded) return undecidedRule(blinded, scene, say).reason;
	// Nor may it move what a deny rule measures against, as in "amount over paid" with both raised.
	const measured = decideAction(policy, withOriginalBounds(policy, proposed, edited), {
		...clock,
		language,
		granted: true,
	});
	if (measured.outcome !== 'allow') return measured.reason;
	if (!action) return undefined;

	// The deny rules were judged on the records of the proposed call, so it must stay about those.
	const held = action.verify.filter((condition) => condition.holds(before));
	const mismatch = failedVerification({ ...action, lookups: [], verify: held }, scene, say);
	if (mismatch) return mismatch.reason;
	const lookups = new Set(lookupsFor(policy, edited).map(canonicalJson));
	const moved = lookupsFor(policy, { ...proposed, args: before.args }).find(
		(lookup) =>
			isPresent(readPath(proposed.facts, [lookup.fact])) && !lookups.has(canonicalJson(lookup)),
	);
	return moved && SAY[language].actions.otherRecord(moved.fact);
}
