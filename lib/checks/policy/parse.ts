// Checks a written policy and compiles it. Anything doubtful is refused here, before any call.
import type { ZodIssue } from 'zod';
import { messageOf, SettingsError } from '../../core/errors';
import { fingerprint } from '../../core/values/fingerprint';
import { canonicalJson } from '../../core/values/json';
import { compileAction } from './compile-action';
import { compileCondition } from './condition';
import { MAX_POLICY_LENGTH } from './limits';
import type { Action, Policy, Rule, Rules } from './policy';
import { at, PolicyError } from './policy-error';
import { type CheckedPolicyJson, policySchema, type RuleJson } from './schema';

interface PlacedRule extends Rule {
	json: RuleJson;
	actions: Set<string>;
	sortKey: string;
}

/** Takes a policy or its JSON text. Throws a SettingsError that names the mistake and its place. */
export function parsePolicy(written: unknown): Policy {
	const checked = policySchema.safeParse(
		typeof written === 'string' ? parseJson(written) : written,
	);
	if (!checked.success) throw errorOf(checked.error.issues);
	const json = checked.data;

	const names = new Set(json.actions.map((action) => action.name));
	const rules = json.rules
		.map((rule, index) => at(['rules', index], () => compileRule(rule, names, json)))
		.sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1));

	const actions = new Map<string, Action>();
	for (const [index, action] of json.actions.entries()) {
		at(['actions', index], () => {
			if (actions.has(action.name)) throw new SettingsError(`"${action.name}" is declared twice.`);
			actions.set(action.name, compileAction(action, rulesFor(action.name, rules), json));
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
		throw new PolicyError([], `It is longer than ${MAX_POLICY_LENGTH} characters.`);
	try {
		return JSON.parse(text.trim());
	} catch (error) {
		throw new PolicyError([], `It is not valid JSON. ${messageOf(error)}`);
	}
}

/** A misspelt key also shows up as a missing one. The spelling is the better thing to report. */
function errorOf(issues: ZodIssue[]): PolicyError {
	const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
	const isAbsent = issue?.code === 'invalid_type' && issue.received === 'undefined';
	const problem = isAbsent ? `"${issue.path.at(-1) ?? 'actions'}" is missing` : issue?.message;
	return new PolicyError(issue?.path ?? [], `${problem}.`);
}

function compileRule(json: RuleJson, declared: Set<string>, policy: CheckedPolicyJson): PlacedRule {
	const actions = new Set([json.action].flat());
	for (const action of actions) {
		if (action !== '*' && !declared.has(action)) {
			throw new SettingsError(
				`The rule names the action "${action}", which is not declared. Declare it, or use * for every action.`,
			);
		}
	}
	const when = json.when.map((condition, index) =>
		at(['when', index], () => compileCondition(condition, policy)),
	);
	const name =
		json.name ?? (when.map(({ field }) => field.label).join(', ') || [...actions].join(', '));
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
		...lookups.flatMap((lookup) => lookup.args.map(([, source]) => source)),
	];
	const read = fields.flatMap(({ root, path }) => (root === 'facts' ? path.slice(0, 1) : []));
	return [...new Set([...read, ...lookups.map((lookup) => lookup.fact)])];
}
