import type { IExecuteFunctions } from 'n8n-workflow';
import type { Policy } from '../../lib/checks/policy/policy';
import { callOfItem } from '../../lib/checks/policy/typed/call-of-item';
import { pathText } from '../../lib/checks/policy/typed/field-names';
import { argsPathOf } from '../../lib/checks/policy/typed/from-form';
import { SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { ActionSignal } from '../../lib/core/types/action-verdict';
import { customerLanguageOf } from '../../lib/core/types/request';
import type { Request } from '../../lib/core/types/verdict';
import { withValueAt } from '../../lib/core/values/field-path';
import type { Fields } from '../../lib/core/values/json';
import { readText } from '../../lib/core/values/read-text';
import { ActionJudge } from '../../lib/records/actions/guard';
import type { ActionRuling } from '../../lib/records/actions/guarded-call';
import { TableError } from '../../lib/sources/tables/table-error';
import { parameterReader, rawParameter } from '../shared/engine/parameters';
import type { Judge, Ruling } from '../shared/guard';
import { showHint } from '../shared/hint';
import { PolicyReader } from '../shared/policy/read';
import type { Spending } from './give-back';
import { inventedIdReader } from './invented-ids';

const OBSERVING =
	'Observe Only is on: what would have gone to a person leaves by Allowed. Deny rules and irreversible actions are still enforced.';

export function prepareJudge(context: IExecuteFunctions, spending: Spending): Judge<'actionGuard'> {
	const reader = new PolicyReader(context, 'actionGuard');
	const judge = new ActionJudge(reader.settings);
	const inventedIn = inventedIdReader(context);
	const argsPath = argsPathOf(reader.parameters);
	const argsField = pathText('', argsPath).replace(/^\./, '');
	const namedAction = rawParameter(context, 'actionName')
		? parameterReader(context, 'actionName')
		: undefined;
	if (reader.settings.observe) showHint(context, OBSERVING);

	return async ({ item, index, now, request, earlier }) => {
		let loaded;
		try {
			loaded = await reader.policyOf(index);
		} catch (error) {
			if (error instanceof TableError) return denial('no_policy', error.in(request.language));
			// eslint-disable-next-line @n8n/community-nodes/require-node-api-error -- runGuard wraps or routes it
			throw error;
		}
		const { policy } = loaded;
		const action = namedAction ? (readText(namedAction(index)) ?? '') : onlyAction(policy);

		const { holdpoint, ...fields } = item.json;
		const { facts: listed, customerId, idempotencyKey } = reader.callSettingsOf(index, loaded);
		const { args, facts } = callOfItem(fields, argsPath, listed);
		if (!args) {
			const details = { action, risk: 'high', policyVersion: policy.version };
			return denial('no_arguments', SAY[request.language].actions.noArguments(argsField), details);
		}

		const effect = policy.actions.get(action)?.effect;
		const ruling = await judge.judge(policy, {
			action,
			args,
			facts,
			argsField,
			request,
			earlier,
			customerId,
			idempotencyKey,
			inventedIds:
				effect === 'read' || effect === 'escalate' ? [] : await inventedIn(args, index, request),
			now,
		});
		const { outcome, signal, reason, details } = ruling;
		if (ruling.spent) spending.set(index, { charge: ruling.spent, at: now });
		const json =
			outcome === 'allow' && ruling.args !== args
				? (withValueAt(fields, argsPath, ruling.args) as Fields)
				: undefined;
		const warning = ruling.warning ?? loaded.warning?.(request.language);
		return { outcome, signal, reason, details, json, warning, ...toCustomer(ruling, request) };
	};
}

/** A rule's refusal and a duplicate are final. A call that could not be checked still needs a person. */
function toCustomer(
	{ outcome, signal }: ActionRuling,
	request: Request,
): Pick<Ruling<'actionGuard'>, 'customerMessage' | 'final'> {
	const { actions, outcomes } = SAY[customerLanguageOf(request)];
	if (outcome === 'ask') return { customerMessage: outcomes.customer.asking };
	if (outcome === 'allow' || signal === 'store_down') return {};
	const isDuplicate = signal === 'duplicate';
	return {
		customerMessage: isDuplicate ? actions.duplicateForCustomer : outcomes.customer.denied,
		final: true,
	};
}

function denial(signal: ActionSignal, reason: string, details = {}): Ruling<'actionGuard'> {
	return { outcome: 'deny', signal, reason, details, warning: reason };
}

function onlyAction({ actions }: Policy): string {
	const [name] = actions.keys();
	if (name !== undefined && actions.size === 1) return name;
	throw new SettingsError(
		`The policy has ${actions.size} actions. Under Action to Check, name the one that comes after Allowed.`,
	);
}
