// Claude's PreToolUse hook: the same input and answer for Claude Code and the Claude Agent SDK.
import type { Policy } from '../../checks/policy/policy';
import { show } from '../../checks/policy/show';
import { SAY } from '../../core/languages';
import { withinTime } from '../../core/time/within';
import type { ActionOutcome } from '../../core/types/action-verdict';
import { type Fields, isFields } from '../../core/values/json';
import {
	type AnyPolicy,
	compiledPolicy,
	denialFor,
	judgeCall,
	type RuntimeDecision,
	type RuntimeOptions,
} from './judge-call';
import { HOOK_FACTS_TIMEOUT_MS } from './limits';

/** `dontAsk` never prompts, and `auto` and `bypassPermissions` have run a hook's "ask" unprompted. */
const MODES_THAT_ASK: unknown[] = ['default', 'acceptEdits', 'plan'];

export interface ClaudeHookOptions extends RuntimeOptions<Fields> {
	/** MCP servers whose tools the policy names bare: with "shop", `mcp__shop__refund` is `refund`. */
	servers?: readonly string[];
	/** Answer "allow", which skips the permission prompt. By default an allow is silent. */
	approve?: boolean;
}

export interface ClaudeHookOutput {
	hookSpecificOutput?: {
		hookEventName: 'PreToolUse';
		permissionDecision: ActionOutcome;
		permissionDecisionReason: string;
	};
}

/** A PreToolUse callback for the Claude Agent SDK. A broken policy throws here, before any call. */
export function claudePreToolUse(
	written: AnyPolicy,
	options: ClaudeHookOptions = {},
): (input: unknown) => Promise<ClaudeHookOutput> {
	const policy = compiledPolicy(written, options);
	// By default the SDK runs the tool when a callback throws or takes too long.
	return (input) =>
		withinTime(HOOK_FACTS_TIMEOUT_MS, 'The facts did not come', () =>
			answerPreToolUse(policy, input, options),
		).catch((error: unknown) => outputOf(denialFor(error, options.language)));
}

/** Throws where the input is not a PreToolUse event. */
export async function answerPreToolUse(
	policy: Policy,
	input: unknown,
	options: ClaudeHookOptions,
): Promise<ClaudeHookOutput> {
	if (!isFields(input)) throw new Error("The hook's input is not a JSON object.");
	const { hook_event_name: event = 'PreToolUse', tool_name: tool, tool_input: args } = input;
	if (event !== 'PreToolUse') {
		throw new Error(`This is a PreToolUse hook, but it was run for ${JSON.stringify(event)}.`);
	}
	if (typeof tool !== 'string' || !tool) throw new Error("The hook's input has no tool_name.");

	const action = actionNamed(tool, policy, options.servers);
	const decision = await judgeCall(policy, { action, args, context: input }, options);
	const { permission_mode: mode = 'default' } = input;
	if (decision.outcome === 'ask' && !MODES_THAT_ASK.includes(mode)) {
		const say = SAY[options.language ?? 'en'].runtimes;
		const reason = say.nobodyToAsk(decision.reason, show(mode));
		return outputOf({ ...decision, outcome: 'deny', reason });
	}
	return decision.outcome === 'allow' && !options.approve ? {} : outputOf(decision);
}

/** Only a listed server loses its prefix, or any server's tool could borrow a harmless name. */
function actionNamed(tool: string, policy: Policy, servers: readonly string[] = []): string {
	if (policy.actions.has(tool)) return tool;
	const prefix = servers.map((server) => `mcp__${server}__`).find((one) => tool.startsWith(one));
	return tool.slice(prefix?.length);
}

function outputOf({ outcome, reason }: RuntimeDecision): ClaudeHookOutput {
	return {
		hookSpecificOutput: {
			hookEventName: 'PreToolUse',
			permissionDecision: outcome,
			permissionDecisionReason: reason,
		},
	};
}
