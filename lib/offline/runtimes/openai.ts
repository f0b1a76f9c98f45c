// For the OpenAI Agents SDK: `needsApproval` pauses an ask, and an input guardrail refuses a denial.
import { SAY } from '../../core/languages';
import {
	type AnyPolicy,
	compiledPolicy,
	denialFor,
	judgeCall,
	type RuntimeDecision,
	type RuntimeOptions,
} from './judge-call';

/** The part of the SDK's RunContext that is used here. */
interface Run {
	context: unknown;
	isToolApproved(call: { toolName: string; callId: string }): boolean | undefined;
}

interface GuardrailResult {
	behavior: { type: 'allow' } | { type: 'rejectContent'; message: string };
	outputInfo: RuntimeDecision;
}

export interface OpenAiToolGuard {
	name: string;
	needsApproval: (run: Run, input: unknown, callId?: string) => Promise<boolean>;
	inputGuardrails: {
		type: 'tool_input';
		name: string;
		run: (data: {
			context: Run;
			toolCall: { name: string; callId: string; arguments: string };
		}) => Promise<GuardrailResult>;
	}[];
}

/** Spread the result into `tool({ … })`. A broken policy throws here, before any call. */
export function openAiToolGuard<Context = unknown>(
	written: AnyPolicy,
	name: string,
	options: RuntimeOptions<Context> = {},
): OpenAiToolGuard {
	const policy = compiledPolicy(written, options);
	// The tool's schema can fill in or change arguments, and only needsApproval sees the result.
	const seen = new WeakMap<Run, Map<string | undefined, { input: unknown; pausing: boolean }>>();

	async function judge(run: Run, readArgs: () => unknown): Promise<RuntimeDecision> {
		try {
			const call = { action: name, args: readArgs(), context: run.context as Context };
			return await judgeCall(policy, call, options);
		} catch (error) {
			return denialFor(error, options.language);
		}
	}

	return {
		name,
		async needsApproval(run, input, callId) {
			const pausing = (await judge(run, () => input)).outcome === 'ask';
			if (!seen.has(run)) seen.set(run, new Map());
			seen.get(run)?.set(callId, { input, pausing });
			return pausing;
		},
		inputGuardrails: [
			{
				type: 'tool_input',
				name: 'holdpoint',
				// It judges again, since the facts may have changed while a person was deciding.
				async run({ context: run, toolCall: { name: toolName, callId, arguments: text } }) {
					const earlier = seen.get(run)?.get(callId);
					const decision = await judge(run, () => earlier?.input ?? JSON.parse(text));
					// With preApprovalInputGuardrails it also runs just before the pause, and again after.
					const hasPerson = run.isToolApproved({ toolName, callId }) ?? earlier?.pausing ?? false;
					return resultOf(decision, hasPerson, options);
				},
			},
		],
	};
}

function resultOf(
	decision: RuntimeDecision,
	hasPerson: boolean,
	{ language = 'en' }: Pick<RuntimeOptions, 'language'>,
): GuardrailResult {
	const { outcome, reason } = decision;
	if (outcome === 'allow' || (outcome === 'ask' && hasPerson)) {
		return { behavior: { type: 'allow' }, outputInfo: decision };
	}
	const message = outcome === 'ask' ? SAY[language].runtimes.notApproved(reason) : reason;
	return { behavior: { type: 'rejectContent', message }, outputInfo: decision };
}
