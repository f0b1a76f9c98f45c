import type { Verdict } from '../../core/types/verdict';

/** All that the agent must be told: each guard's latest `details.prompt`, in the order of the guards. */
export function promptOf(verdicts: readonly Verdict[]): string {
	const parts = new Map<string, unknown>();
	for (const { node, details } of verdicts) parts.set(node, details.prompt);
	return [...parts.values()].filter((part) => part && typeof part === 'string').join('\n\n');
}
