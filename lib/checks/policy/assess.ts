// What can be said of a call before any rule: its amount, its limit and its risk.
import type { Sentences } from '../../core/languages';
import { fold } from '../../core/text/fold';
import type { ActionDetails, PolicySignal, Risk } from '../../core/types/action-verdict';
import { type AmountReading, readAmount } from '../../core/values/amount';
import { readPath, withValueAt } from '../../core/values/field-path';
import { type Fields, isFields } from '../../core/values/json';
import { otherCurrency } from './currency-named';
import type { Scene } from './field';
import { decoded, isPresent } from './operators/as-sent';
import type { Clock } from './operators/operator';
import type { Action, ActionCall, Policy, Rules } from './policy';
import { show } from './show';

/** Why a call stops, or why it passes. */
export interface Finding {
	signal: PolicySignal;
	reason: string;
	details?: Partial<ActionDetails>;
}

export interface Assessment {
	/** None where the policy does not declare it. */
	action: Action | undefined;
	rules: Rules;
	/** Holds the amount as a number, so that the rules see what would run. */
	scene: Scene & { args: Fields };
	amount?: number;
	limit?: number;
	badAmount?: Finding;
	/** The amount is readable, but cannot be held against the limit. */
	badCurrency?: Finding;
	overLimit: boolean;
	risk: Risk;
}

export function assess(
	policy: Policy,
	call: ActionCall,
	{ now, timeZone }: Clock,
	say: Sentences['policy'],
): Assessment {
	const action = policy.actions.get(call.action);
	const sent = decoded(call.args);
	const args = isFields(sent) ? sent : {};
	const scene: Assessment['scene'] = {
		action: action?.name ?? call.action,
		args,
		facts: call.facts,
		segment: call.segment,
		now,
		timeZone,
	};
	let amount, limit, badAmount, badCurrency;

	if (action?.amount) {
		const { field, segments, currency } = action.amount;
		// Not through JSON text, in which the number that is judged could not be put back.
		const written = readPath(scene[field.root], field.path);
		const reading = readAmount(written, policy.json.numberFormat);
		if (reading.kind === 'number' && reading.value >= 0) {
			amount = reading.value;
			const other = otherCurrency(action.amount, written, scene);
			if (other !== undefined) {
				const reason = currency
					? say.otherCurrency(show(other), currency)
					: say.limitLacksCurrency(show(other));
				badCurrency = { signal: 'amount_currency' as const, reason };
			}
			// As a bare number, a foreign amount would run in the wrong currency.
			if (field.root === 'args' && written !== amount && !(badCurrency && currency)) {
				scene.args = withValueAt(args, field.path, amount) as Fields;
			}
		} else {
			badAmount = amountProblem(field.label, written, reading, say);
		}
		const segment =
			segments.size > 0 && call.segment ? segments.get(fold(call.segment)) : undefined;
		limit = segment ?? action.amount.limit;
	}

	const overLimit = amount !== undefined && limit !== undefined && amount > limit;
	const high =
		!action || action.irreversible || action.sensitive || overLimit || badAmount || badCurrency;
	const risk = high ? 'high' : action.effect === 'read' ? 'low' : 'medium';
	const rules = action?.rules ?? policy.generalRules;
	return { action, rules, scene, amount, limit, badAmount, badCurrency, overLimit, risk };
}

function amountProblem(
	field: string,
	written: unknown,
	reading: AmountReading,
	say: Sentences['policy'],
): Finding {
	if (!isPresent(written)) return { signal: 'amount_missing', reason: say.amountMissing(field) };
	const shown = show(written);
	switch (reading.kind) {
		case 'number':
			return { signal: 'amount_negative', reason: say.amountNegative(field, shown) };
		case 'ambiguous':
			return {
				signal: 'amount_ambiguous',
				reason: say.amountAmbiguous(field, shown, ...reading.readings),
			};
		case 'unreadable':
			return { signal: 'amount_unreadable', reason: say.amountUnreadable(field, shown) };
	}
}
