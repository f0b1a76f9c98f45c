// A past call under one policy, with the keys and budgets that the calls before it used up.
import { inventedIds } from '../../checks/identifiers/invented';
import { holderOf, periodOf } from '../../checks/policy/budget-holder';
import { decideAction } from '../../checks/policy/decide';
import { factsWithRecords, lookupsFor } from '../../checks/policy/lookups';
import type { Policy } from '../../checks/policy/policy';
import { budgetsFor } from '../../checks/policy/preconditions';
import { SAY } from '../../core/languages';
import { masked } from '../../core/privacy/mask';
import type { ActionOutcome, ActionSignal, Budget, Usage } from '../../core/types/action-verdict';
import type { ToolTurn, Turn } from '../../core/types/turn';
import type { Judgement } from '../../core/types/verdict';
import { callFailed } from '../../core/values/call-result';
import { fingerprint } from '../../core/values/fingerprint';
import { readJson } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';
import type { CallMoment } from './moments';
import type { PastVerdict } from './result';

export interface CallScene {
	node: string;
	now: number;
	timeZone: string;
	/** The conversation so far. Absent where it is not known what the model was given. */
	given?: { history: Turn[]; sources: unknown[] };
	maskedFields: string[];
}

function recordIn({ result }: ToolTurn): unknown {
	const [record, second] = [readJson(result)].flat();
	return callFailed(result, 'read') ? undefined : second ? readJson(result) : record;
}

export class CallJudge {
	private readonly keys = new Set<string>();
	private readonly budgets = new Map<string, Usage>();

	/** A text says why the call cannot be judged. A read that runs free is no verdict worth counting. */
	judge(policy: Policy, moment: CallMoment, scene: CallScene): PastVerdict | string | undefined {
		const { call, unknown, idempotencyKey: key } = moment;
		const { now, timeZone, given } = scene;
		const action = policy.actions.get(call.action);
		const isRead = action?.effect === 'read';
		if (unknown.length > 0 && !isRead) {
			return `"${scene.node}" reads ${unknown.join(', ')} from an expression that only n8n can work out.`;
		}
		if (!call.args) return `An item at "${scene.node}" has no arguments.`;

		const made = [...(given?.history ?? []).filter((turn) => turn.role === 'tool'), ...moment.runs];
		const records = new Map<string, unknown>();
		for (const { fact, tool, args } of lookupsFor(policy, call)) {
			const isIt = (turn: ToolTurn): boolean =>
				turn.name === tool &&
				Object.entries(args).every(
					([name, value]) => textOf(Reflect.get(turn.args, name) ?? '') === textOf(value),
				);
			const found = made.findLast(isIt);
			if (!found) return `${call.action} needs a lookup with ${tool} that was never made.`;
			records.set(fact, recordIn(found));
		}
		const facts = factsWithRecords(policy, call, records);
		const spender = {
			...moment,
			...call,
			args: call.args,
			facts,
			segment: call.segment,
			now,
			timeZone,
		};
		const counterOf = ({ per, resets }: Budget): string | undefined => {
			const holder = action && holderOf(action, per, spender);
			return (
				holder &&
				fingerprint([call.action, per, resets, holder, periodOf({ resets, timeZone }, now)])
			);
		};
		const usage = (budget: Budget): Usage | undefined => {
			const counter = counterOf(budget);
			return counter ? (this.budgets.get(counter) ?? { count: 0, sum: 0 }) : undefined;
		};
		const decision = decideAction(
			policy,
			{ ...call, facts },
			{ now, timeZone, usage, coverage: moment.coverage },
		);
		let { outcome, signal, reason }: Judgement<ActionOutcome, object, ActionSignal> = decision;
		if (isRead && outcome === 'allow') return undefined;

		const say = SAY.en;
		const once = key ? fingerprint([call.action, key]) : undefined;
		const [invented] =
			given && outcome === 'allow' && action?.effect !== 'escalate'
				? inventedIds(call.args, given)
				: [];
		if (outcome !== 'deny' && once && this.keys.has(once)) {
			[outcome, signal, reason] = ['deny', 'duplicate', say.actions.duplicate(call.action)];
		} else if (invented) {
			[outcome, signal, reason] = [
				'ask',
				'invented_id',
				say.identifiers.invented(`${invented.field} ${invented.value}`),
			];
		} else if (outcome === 'allow' && key === '') {
			[outcome, signal, reason] = ['ask', 'key_missing', say.actions.keyMissing];
		}
		const { amount, currency, rule } = decision.details;
		if (outcome === 'allow' && action) {
			if (once) this.keys.add(once);
			for (const counter of new Set(budgetsFor(action, call.segment).map(counterOf))) {
				const { count = 0, sum = 0 } = this.budgets.get(counter ?? '') ?? {};
				if (counter) this.budgets.set(counter, { count: count + 1, sum: sum + (amount ?? 0) });
			}
		}
		const shown = masked(
			{ reason, args: call.args, message: moment.message },
			scene.maskedFields,
			facts,
		);
		return {
			about: 'write',
			node: scene.node,
			outcome,
			stopped: outcome !== 'allow',
			rule: `${call.action}: ${(signal === decision.signal && rule) || signal.replaceAll('_', ' ')}`,
			reason: shown.reason,
			shown: `${call.action} ${JSON.stringify(shown.args)}`,
			message: shown.message,
			amount,
			currency,
		};
	}
}
