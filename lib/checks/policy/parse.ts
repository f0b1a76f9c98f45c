// Checks a written policy and compiles it. Anything doubtful is refused here, before any call.
import { messageOf } from '../../core/errors';
import { fingerprint } from '../../core/values/fingerprint';
import { canonicalJson } from '../../core/values/json';
import { compileAction } from './compile-action';
import { compileCondition, formatsOf } from './condition';
import { ByName, visibleText } from './operators/identity';
import { MAX_POLICY_LENGTH } from './operators/limits';
import type { Action, Policy, Rule, Rules } from './policy';
import { at, Mistake, PolicyError } from './policy-error';
import { type CheckedPolicyJson, policySchema, type RuleJson } from './schema';
import { errorOfIssues } from './schema-errors';

interface PlacedRule extends Rule {
	json: RuleJson;
	actions: Set<string>;
	sortKey: string;
}

/** Takes a policy or its JSON text. Throws a PolicyError that names the mistake and its place. */
export function parsePolicy(written: unknown): Policy {
	const policy = compilePolicy(written);
	const seen = new ByName<true>();
	for (const [index, { name }] of policy.json.actions.entries()) {
		if (seen.has(name))
			throw new PolicyError(['actions', index], new Mistake((say) => say.declaredTwice(name)));
		seen.set(name, true);
	}
	return policy;
}

/** For a policy that was accepted once: a stored one may declare a name in two Unicode forms. */
export function compilePolicy(written: unknown): Policy {
	const checked = policySchema.safeParse(
		typeof written === 'string' ? parseJson(written) : written,
	);
	if (!checked.success) throw errorOfIssues(checked.error.issues);
	const json = checked.data;

	const names = new Set(json.actions.map((action) => visibleText(action.name)));
	const rules = json.rules
		.map((rule, index) => at(['rules', index], () => compileRule(rule, names, json)))
		.sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1));

	const actions = new ByName<Action>();
	for (const [index, action] of json.actions.entries()) {
		at(['actions', index], () => {
			actions.set(
				action.name,
				compileAction(action, rulesFor(visibleText(action.name), rules), json),
			);
		});
	}

	const version = fingerprint({
		...json,
		actions: json.actions.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
		rules: rules.map((rule) => rule.json),
	}).slice(0, 16);
	const factNames = factsReadBy([...actions.values()], rules);
	return { version, json, actions, generalRules: rulesFor('*', rules), factNames };
}

export function parseJson(text: string): unknown {
	if (text.length > MAX_POLICY_LENGTH)
		throw new PolicyError([], new Mistake((say) => say.tooLong(MAX_POLICY_LENGTH)));
	try {
		return JSON.parse(text.trim());
	} catch (error) {
		throw new PolicyError([], new Mistake((say) => say.notJson(messageOf(error))));
	}
}

function compileRule(json: RuleJson, declared: Set<string>, policy: CheckedPolicyJson): PlacedRule {
	const actions = new Set([json.action].flat().map(visibleText));
	for (const action of actions) {
		if (action !== '*' && !declared.has(action)) {
			throw new Mistake((say) => say.undeclared(action));
		}
	}
	const when = json.when.map((condition, index) =>
		at(['when', index], () =>
			compileCondition(condition, { ...formatsOf(policy), partly: json.then !== 'allow' }),
		),
	);
	const name =
		json.name ??
		(when.map(({ field }) => field.label).join(', ') ||
			[...new Set([json.action].flat())].join(', '));
	return { name, when, json, actions, sortKey: `${name}\n${canonicalJson(json)}` };
}

function rulesFor(action: string, rules: PlacedRule[]): Rules {
	const found: Rules = { deny: [], ask: [], allow: [] };
	for (const rule of rules) {
		if (rule.actions.has(action) || rule.actions.has('*')) found[rule.json.then].push(rule);
	}
	return found;
}

function factsReadBy(actions: Action[], rules: Rule[]): string[] {
	const conditions = [
		...rules.flatMap((rule) => rule.when),
		...actions.flatMap((action) => action.verify),
	];
	const lookups = actions.flatMap((action) => action.lookups);
	const fields = [
		...conditions.flatMap((condition) => condition.reads),
		...actions.flatMap((action) => action.amount?.field ?? []),
		...actions.flatMap((action) => [...action.budgetFields.values()]),
		...lookups.flatMap((lookup) => lookup.args.map(([, source]) => source)),
	];
	const read = fields.flatMap(({ root, path }) => (root === 'facts' ? path.slice(0, 1) : []));
	return [...new Set([...read, ...lookups.map((lookup) => lookup.fact)])];
}
