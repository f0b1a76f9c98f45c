import type { Policy } from '../../checks/policy/policy';

export interface Mismatch {
	/** In the policy, and not connected. */
	missing: string[];
	/** Connected, and not in the policy. */
	unknown: string[];
}

/**
 * A tool is named after its node. With both kinds at once, a node has probably been renamed and has
 * left its deny rules behind, so that a person could approve what they forbid.
 */
export function mismatchOf(policy: Policy, connected: readonly string[]): Mismatch | undefined {
	const found = new Set(connected.map((name) => policy.actions.get(name)));
	const missing = policy.json.actions
		.map(({ name }) => name)
		.filter((name) => !found.has(policy.actions.get(name)));
	const unknown = connected.filter((name) => !policy.actions.has(name));
	return missing.length > 0 && unknown.length > 0 ? { missing, unknown } : undefined;
}

/** A renamed tool has lost its rules, and one whose lookup was renamed has lost the record that they read. */
export function isLeftUnchecked(
	policy: Policy,
	{ missing, unknown }: Mismatch,
	tool: string,
): boolean {
	const lookups = policy.actions.get(tool)?.lookups ?? [];
	return unknown.includes(tool) || lookups.some((lookup) => missing.includes(lookup.tool));
}
