// What a policy can do to each action, whatever the arguments.
import type { Action, Policy, Rule } from '../../checks/policy/policy';
import type { Control, NodeFinding } from './report';

const isUnconditional = (rule: Rule): boolean => rule.when.length === 0;

/** Follows the rows of decideAction, keeping each one that some call could reach. */
export function controlsOf(policy: Policy, name: string, observes: boolean): Control[] {
	const action = policy.actions.get(name);
	const rules = action?.rules ?? policy.generalRules;
	if (rules.deny.some(isUnconditional) || (!action && policy.json.unknownAction === 'deny')) {
		return ['deny'];
	}
	const mayDeny = rules.deny.length > 0;
	const denial: Control[] = mayDeny ? ['deny'] : [];
	if (!action || action.irreversible) return [...denial, 'ask'];
	// A deny rule that cannot be evaluated asks, also while the guard only observes.
	if (observes) return mayDeny ? ['deny', 'ask', 'free'] : ['free'];
	if (rules.ask.some(isUnconditional) || (action.sensitive && rules.allow.length === 0)) {
		return [...denial, 'ask'];
	}
	return mayDeny || mayAsk(action) ? [...denial, 'ask', 'free'] : ['free'];
}

function mayAsk(action: Action): boolean {
	const { rules, sensitive, amount, needsCoverage, verify, lookups, budgets } = action;
	const checks = rules.ask.length + verify.length + lookups.length + budgets.length;
	return checks > 0 || sensitive || needsCoverage || amount !== undefined;
}

export function policyFindings(policy: Policy, node: string): NodeFinding[] {
	const controls = [...policy.actions.keys()].map((name) => controlsOf(policy, name, false));
	const possible = new Set([
		...controls.flat(),
		...(controls.length ? [] : [policy.json.unknownAction]),
	]);
	const findings: NodeFinding[] = [];
	if (possible.has('ask') && !possible.has('free')) {
		findings.push({
			node,
			code: 'everything_asks',
			level: 'warning',
			message: `Nothing runs free under "${node}", and people who are asked about everything stop reading. Mark what can be undone as reversible, with a limit.`,
		});
	}
	if (
		!policy.json.rules.some(({ then }) => then === 'deny') &&
		policy.json.unknownAction !== 'deny'
	) {
		findings.push({
			node,
			code: 'nothing_denied',
			level: 'warning',
			message: `"${node}" denies nothing, so one careless approval can pass any call. Add a deny rule for what must never run.`,
		});
	}
	return findings;
}
