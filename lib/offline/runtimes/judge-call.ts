// decideAction for runtimes with no store. It passes no usage and no coverage, so those ask.
import { decideAction } from '../../checks/policy/decide';
import { parsePolicy } from '../../checks/policy/parse';
import type { Policy } from '../../checks/policy/policy';
import { explainedIn } from '../../checks/policy/policy-error';
import type { PolicyJson } from '../../checks/policy/schema';
import { show } from '../../checks/policy/show';
import { messageOf } from '../../core/errors';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { checkTimeZone } from '../../core/time/day';
import type { ActionOutcome } from '../../core/types/action-verdict';
import { readPath } from '../../core/values/field-path';
import { type Fields, isFields } from '../../core/values/json';

/** What parsePolicy returns, or what it takes. */
export type AnyPolicy = Policy | PolicyJson | string;

export interface RuntimeCall<Context> {
	action: string;
	args: Fields;
	/** The hook's input in Claude's SDK, and the run's context in OpenAI's. */
	context: Context;
}

export interface RuntimeOptions<Context = unknown> {
	/** What your program knows, such as the order's record. Never the model's words. */
	facts?: Fields | ((call: RuntimeCall<Context>) => Fields | Promise<Fields>);
	segment?: string;
	language?: Language;
	/** Where days begin, such as America/Sao_Paulo. By default UTC. */
	timeZone?: string;
}

export interface RuntimeDecision {
	outcome: ActionOutcome;
	signal: string;
	reason: string;
}

export function compiledPolicy(
	policy: AnyPolicy,
	{ language = 'en', timeZone }: Pick<RuntimeOptions, 'language' | 'timeZone'>,
): Policy {
	checkTimeZone(timeZone);
	return isFields(policy) && policy.actions instanceof Map
		? (policy as unknown as Policy)
		: explainedIn(language, () => parsePolicy(policy));
}

export async function judgeCall<Context>(
	policy: Policy,
	{ action, args, context }: { action: string; args: unknown; context: Context },
	{ facts: source, segment, language = 'en', timeZone }: RuntimeOptions<Context>,
): Promise<RuntimeDecision> {
	if (!isFields(args)) throw new Error(`The input of ${show(action)} is not a JSON object.`);
	const facts = typeof source === 'function' ? await source({ action, args, context }) : source;
	const decision = decideAction(policy, { action, args, facts, segment }, { language, timeZone });
	const { outcome, signal, reason, details } = decision;

	// The nodes pass on the number that they judged. Here the tool gets what the model wrote.
	const field = policy.actions.get(action)?.amount?.field;
	if (outcome === 'allow' && field?.root === 'args' && details.amount !== undefined) {
		const written = readPath(args, field.path);
		if (Number(written) !== details.amount) {
			const doubt = SAY[language].runtimes.amountAsText(show(written), details.amount);
			return { outcome: 'ask', signal: 'amount_as_text', reason: doubt };
		}
	}
	return { outcome, signal, reason };
}

export function denialFor(error: unknown, language: Language = 'en'): RuntimeDecision {
	const say = SAY[language].runtimes ?? SAY.en.runtimes;
	return { outcome: 'deny', signal: 'error', reason: say.failed(messageOf(error)) };
}
