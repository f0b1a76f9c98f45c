// The one decision: a policy and a call in, deny, ask or allow out. The first row that applies wins.
import { SAY, type Sentences } from '../../core/languages';
import type { ActionDetails, ActionOutcome } from '../../core/types/action-verdict';
import { assess, type Assessment, type Finding } from './assess';
import type { ActionCall, ActionDecision, DecideOptions, Policy } from './policy';
import { failedVerification, missingCoverage, spentBudget } from './preconditions';
import { matchedRule, searchRules, undecidedRule } from './rules';
import { show } from './show';

export function decideAction(
	policy: Policy,
	call: ActionCall,
	options: DecideOptions = {},
): ActionDecision {
	const say = SAY[options.language ?? 'en'].policy;
	const assessment = assess(
		policy,
		call,
		{ now: options.now ?? Date.now(), timeZone: options.timeZone },
		say,
	);
	const [outcome, finding] = firstRowThatApplies(policy, assessment, options, say);

	const { risk, amount, limit, scene } = assessment;
	const details: ActionDetails = { action: scene.action, risk, policyVersion: policy.version };
	if (amount !== undefined) details.amount = amount;
	if (limit !== undefined) details.limit = limit;
	const currency = assessment.action?.amount?.currency;
	if (currency && !assessment.badCurrency) details.currency = currency;
	if (finding.details) Object.assign(details, finding.details);
	return { outcome, signal: finding.signal, reason: finding.reason, details, args: scene.args };
}

function firstRowThatApplies(
	policy: Policy,
	assessment: Assessment,
	options: DecideOptions,
	say: Sentences['policy'],
): [ActionOutcome, Finding] {
	const { action, rules, scene, amount, limit } = assessment;
	const name = scene.action;
	const undeclared = (): Finding => ({
		signal: 'unknown_action',
		reason: say.unknownAction(show(name)),
	});

	const deny = searchRules(rules.deny, scene);
	if (deny.matched) return ['deny', matchedRule(deny.matched, 'deny', scene, say)];
	// Above the asks, or adding an ask rule would loosen this denial.
	if (!action && policy.json.unknownAction === 'deny') return ['deny', undeclared()];

	if (options.granted) return ['allow', { signal: 'granted', reason: say.granted(name) }];

	const ask = searchRules(rules.ask, scene);
	if (ask.matched) return ['ask', matchedRule(ask.matched, 'ask', scene, say)];
	const undecided = deny.undecided ?? ask.undecided;
	if (undecided) return ['ask', undecidedRule(undecided, scene, say)];

	if (!action) return ['ask', undeclared()];

	const unmet =
		assessment.badAmount ??
		assessment.badCurrency ??
		failedVerification(action, scene, say) ??
		missingCoverage(policy, assessment, options.coverage, say) ??
		spentBudget(action, assessment, options.usage, say);
	if (unmet) return ['ask', unmet];

	if (action.irreversible)
		return ['ask', { signal: 'irreversible', reason: say.irreversible(name) }];

	if (assessment.overLimit || action.sensitive) {
		const allow = searchRules(rules.allow, scene);
		if (allow.matched) return ['allow', matchedRule(allow.matched, 'allow', scene, say)];
		return assessment.overLimit
			? ['ask', { signal: 'over_limit', reason: say.overLimit(name, amount ?? 0, limit ?? 0) }]
			: ['ask', { signal: 'sensitive', reason: say.sensitive(name) }];
	}

	if (amount !== undefined && limit !== undefined) {
		return ['allow', { signal: 'within_limit', reason: say.withinLimit(name, amount, limit) }];
	}
	return [
		'allow',
		{ signal: 'routine', reason: action.effect === 'read' ? say.read(name) : say.reversible(name) },
	];
}
