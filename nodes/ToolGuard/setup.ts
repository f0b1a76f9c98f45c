// Reads the form and the canvas, and makes the gate for one item, or for all of the agent's.
import { type IExecuteFunctions, NodeOperationError } from 'n8n-workflow';
import type { Policy } from '../../lib/checks/policy/policy';
import { messageOf, SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { Fields } from '../../lib/core/values/json';
import type { CallLimits } from '../../lib/records/tool-calls/call-limits';
import { DEFAULT_LIMITS } from '../../lib/records/tool-calls/limits';
import type { Caller } from '../../lib/records/tool-calls/callers';
import { ToolGate } from '../../lib/records/tool-calls/gate';
import { mismatchOf } from '../../lib/records/tool-calls/mismatch';
import type { ToolResult } from '../../lib/records/tool-calls/results';
import {
	agentInput,
	type AgentInput,
	type AgentPlace,
	type SubNodeContext,
} from '../shared/agent/agent-input';
import { agentMemory } from '../shared/engine/agent-memory';
import { rawParameter } from '../shared/engine/parameters';
import { showHint } from '../shared/hint';
import { PolicyReader } from '../shared/policy/read';
import { hearConversation } from '../shared/request/conversation';
import { TrailFinder } from '../shared/request/trail';
import { type Connected, connectedTo } from './connected-tools';
import { inventedIdReader } from './invented-ids';

interface Occasion {
	/** The one tool that is called. */
	tool?: string;
	/** The agent's run, if it is over. */
	ended?: AgentPlace;
}

export interface Setup extends Connected {
	input: AgentInput;
	policy: Policy;
	/** Evaluates the facts, so it is left until there is a call. */
	openGate(): Promise<ToolGate>;
}

/** They are kept with the execution. */
export function countsOf(context: IExecuteFunctions): Record<string, number> {
	return (agentMemory(context).counts[`guard:${context.getNode().name}`] ??= {});
}

function readLimits(context: SubNodeContext): CallLimits {
	const read = (name: string): number | undefined => {
		const value = rawParameter(context, `options.${name}`);
		if (value === undefined || (typeof value === 'number' && value >= 1)) return value;
		throw new SettingsError('Under Options, each limit on calls must be a number of at least 1.');
	};
	return {
		perRun: read('maxCallsPerRun') ?? DEFAULT_LIMITS.perRun,
		perConversation: read('maxCallsPerConversation'),
		sameCall: read('maxIdenticalCalls') ?? DEFAULT_LIMITS.sameCall,
		sameRead: read('maxIdenticalReads') ?? DEFAULT_LIMITS.sameRead,
	};
}

function checkLookups(policy: Policy, { tools }: Connected): void {
	for (const { name } of tools) {
		for (const { tool } of policy.actions.get(name)?.lookups ?? []) {
			if (policy.actions.get(tool)?.effect === 'read') continue;
			throw new SettingsError(
				`"${name}" looks up a record with "${tool}", which would run unchecked. List "${tool}" as an action with the effect Read.`,
			);
		}
	}
}

async function lookUp({ tools }: Connected, name: string, args: Fields): Promise<ToolResult> {
	const tool = tools.find((one) => one.name === name);
	if (!tool) return { text: '', failed: true };
	// The same order number may be a number to one tool and a text to another.
	const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
	const retyped = Object.fromEntries(
		Object.entries(args).map(([key, value]) => [key, asText(value)]),
	);
	return await tool.run(tool.read(args).misfit ? retyped : args, 'read');
}

function warnOnce(context: SubNodeContext): (message: string) => void {
	const given = new Set<string>();
	return (message) => {
		if (given.has(message)) return;
		given.add(message);
		context.logger.warn(`Tool Guard: ${message}`);
		showHint(context, message);
	};
}

async function readSetup(subNode: SubNodeContext, { tool, ended }: Occasion): Promise<Setup> {
	const input = await agentInput(subNode, ended);
	const { context, trails } = input;
	const node = context.getNode();
	if (/\$fromAI\s*\(/i.test(JSON.stringify(node.parameters))) {
		throw new SettingsError(
			'Tool Guard takes nothing from the model. Remove $fromAI() from its settings.',
		);
	}
	const finder = new TrailFinder(context, node);
	for (const [index, trail] of trails.entries()) {
		if (trail.setBy.includes(node.name)) continue;
		trail.setBy.push(node.name);
		finder.overrideWhatWorks(trail.request, index);
		await hearConversation(context, trail.request);
	}
	const reader = new PolicyReader(context, 'toolGuard');
	const limits = readLimits(context);
	const first = await reader.policyOf(0);
	const { policy, warning } = first;
	const lookups = policy.actions.get(tool ?? '')?.lookups.map((lookup) => lookup.tool) ?? [];
	const connected = await connectedTo(subNode, tool === undefined ? undefined : [tool, ...lookups]);
	checkLookups(policy, connected);
	const mismatch = mismatchOf(policy, connected.names);
	const warn = warnOnce(subNode);
	if (mismatch) {
		const say = SAY[trails[0]?.request.language ?? 'en'].toolCalls;
		showHint(subNode, say.mismatch(mismatch.unknown.join(', '), mismatch.missing.join(', ')));
	}

	async function openGate(): Promise<ToolGate> {
		const callers: Caller[] = [];
		for (const [index, { earlier, ...trail }] of trails.entries()) {
			const loaded = index === 0 ? first : await reader.policyOf(index);
			if (loaded.policy.version !== policy.version) {
				throw new SettingsError(
					"The policy differs between the agent's items, and this agent version does not say whose call this is. Use Agent 3, or pass one item at a time.",
				);
			}
			// Another guard under the same agent may have set the request differently since.
			const request = { ...trail.request };
			finder.override(request, index);
			callers.push({ request, earlier, ...reader.callSettingsOf(index, loaded) });
		}
		if (warning) warn(warning(callers[0]?.request.language ?? 'en'));
		return new ToolGate({
			...reader.settings,
			policy,
			callers,
			limits,
			counts: countsOf(context),
			mismatch,
			inventedIn: inventedIdReader(input, connected, callers),
			lookUp: (name, args) => lookUp(connected, name, args),
			clock: Date.now,
			node: node.name,
			executionId: context.getExecutionId(),
			warn,
			explain: (reason) => showHint(subNode, reason, 'info'),
		});
	}
	return { ...connected, input, policy, openGate };
}

/** While this throws, no tool runs. */
export async function setUp(context: SubNodeContext, occasion: Occasion = {}): Promise<Setup> {
	try {
		return await readSetup(context, occasion);
	} catch (error) {
		// Of any other kind, n8n would show only "Error in sub-node".
		throw new NodeOperationError(
			context.getNode(),
			error instanceof NodeOperationError ? error : messageOf(error),
			{
				functionality: 'configuration-node',
			},
		);
	}
}
