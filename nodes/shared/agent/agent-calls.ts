// What the agents on an item's way here did with their tools.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { ToolCall } from '../../../lib/core/types/tool-call';
import type { ToolTurn } from '../../../lib/core/types/turn';
import type { Request } from '../../../lib/core/types/verdict';
import { turnOfCall } from '../../../lib/records/tool-calls/call-turns';
import { toolCallsOf } from '../../../lib/records/tool-calls/log';
import { instanceStore } from '../../../lib/store/instance';
import { AI_AGENT, type Ancestry } from '../engine/ancestry';
import { type AgentRun, isToolGuard, toolsUnder, unguardedCalls } from '../engine/tool-runs';

export interface AgentCalls {
	/** With their status: the unguarded ones, then all that Tool Guard saw of the request. */
	calls: ToolCall[];
	/** The same. The result of one that failed, was refused or is pending is one that `callFailed` knows. */
	turns: ToolTurn[];
	/** Why some may be missing: the agent had several items or was not found, or the store is down. */
	gap?: 'steps_off' | 'log_not_found';
	/**
	 * The turns that the conversation still lacks, for `ruling.entries`. Tool Guard stores its own.
	 * An execution gets each once, whichever node asks.
	 */
	takeUnstored(): ToolTurn[];
}

/** It reads through pairing and never from the item, where the model may have written. It does not throw. */
export function agentCallsReader(
	context: IExecuteFunctions,
	ancestry: Ancestry,
): (subject: { index: number; request: Request }) => Promise<AgentCalls> {
	const agents = ancestry
		.thatRan(({ type, disabled }) => type === AI_AGENT && !disabled)
		.map((node) => ({ node, guarded: toolsUnder(context, node.name, -1).some(isToolGuard) }));

	return async ({ index, request }) => {
		const passed = agents.flatMap(({ node, guarded }) => {
			const step = ancestry.stepAt(node, index);
			if (!step) return [];
			const output = step.item;
			const [paired = 0] = [output.pairedItem ?? []].flat();
			const run: AgentRun = {
				agent: node.name,
				run: step.run,
				item: typeof paired === 'number' ? paired : paired.item,
				output: output.json,
			};
			const key = `${run.run}:${run.item}:${run.agent}`;
			return { key, guarded, ...unguardedCalls(context, run) };
		});
		// With no agent in sight, there may be one in a sub-workflow.
		const mayBeLogged = passed.length === 0 || passed.some(({ guarded }) => guarded);
		const logged = mayBeLogged
			? await instanceStore()
					.then((db) => toolCallsOf(db, request.id))
					.catch(() => undefined)
			: [];
		const calls = [...passed.flatMap((one) => one.calls), ...(logged ?? [])];
		const isWhole = passed.length > 0 ? passed.every(({ whole }) => whole) : calls.length > 0;

		function takeUnstored(): ToolTurn[] {
			const flow = context.getContext('flow') as { holdpointStoredCalls?: Record<string, true> };
			return passed.flatMap(({ key, calls: own }) => {
				if (own.length === 0 || flow.holdpointStoredCalls?.[key]) return [];
				(flow.holdpointStoredCalls ??= {})[key] = true;
				return own.map(turnOfCall);
			});
		}
		const gap = logged ? (isWhole ? undefined : 'steps_off') : 'log_not_found';
		return { calls, turns: calls.map(turnOfCall), gap, takeUnstored };
	};
}
