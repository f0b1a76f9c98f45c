// What the model is told in place of a result. It may repeat any of it to the customer.
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { SignalOf } from '../../core/types/verdict';

export type RefusalSignal = SignalOf<'toolGuard' | 'humanHandoff'> | 'pending';

export interface Refusal {
	done: false;
	status: 'denied' | 'pending' | 'rejected' | 'replied' | 'unresolved';
	signal: RefusalSignal;
	message: string;
	tellCustomer?: string;
}

export const REPEATS: RefusalSignal[] = ['repeated_call', 'duplicate'];

/** Their reasons speak only of the model's own call. Others quote facts, a rule's name or a reviewer. */
const TELLABLE: RefusalSignal[] = [
	...REPEATS,
	'run_limit',
	'conversation_limit',
	'no_conversation',
	'item_unknown',
	'policy_mismatch',
	'bad_arguments',
	'grant_gone',
	'not_asked',
	'no_reviewer',
];

export function refusalOf(
	status: Refusal['status'],
	signal: RefusalSignal,
	reason: string,
	language: Language,
): Refusal {
	const say = SAY[language].toolCalls;
	if (status === 'pending') return { done: false, status, signal, message: say.pending };
	const general = signal === 'hard_rule' ? say.withheld.rule : say.withheld[status];
	const why = TELLABLE.includes(signal) ? reason : general;
	const advice = REPEATS.includes(signal) ? say.notDoneAgain : say.notDone;
	return { done: false, status, signal, message: `${why} ${advice}` };
}
