// An agent drops its input's fields. Its sub-nodes leave each item's trail here, for later nodes.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { Request, Verdict } from '../../../lib/core/types/verdict';

export interface KeptTrail {
	/** Sorts among the IDs of verdicts. */
	id: string;
	request: Request;
	earlier: Verdict[];
	/** The sub-nodes whose own options have been applied to the request. */
	setBy: string[];
}

export interface AgentMemory {
	/** The agents that have trails here. */
	agents: string[];
	/** By `runKey`, one for each input item. */
	trails: Record<string, KeptTrail[]>;
	/** Tool Guard's counts, by guard. */
	counts: Record<string, Record<string, number>>;
}

const withoutExecution = new WeakMap<object, { holdpoint?: AgentMemory }>();

export function runKey(agent: string, run: number): string {
	return `${run}:${agent}`;
}

/** It is stored with the execution during a wait. The MCP Server Trigger calls tools before there is one. */
export function agentMemory(context: IExecuteFunctions): AgentMemory {
	let holder: { holdpoint?: AgentMemory };
	try {
		holder = context.getContext('flow');
	} catch {
		holder = withoutExecution.get(context.getExecuteData()) ?? {};
		withoutExecution.set(context.getExecuteData(), holder);
	}
	return (holder.holdpoint ??= { agents: [], trails: {}, counts: {} });
}
