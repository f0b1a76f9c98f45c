import { asksForHuman } from '../../checks/human-requests/asks-for-human';
import { MAX_MESSAGE_LENGTH } from '../../checks/human-requests/limits';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Judgement } from '../../core/types/verdict';
import type { Arrival } from './arrival';

export const GATE_OUTCOMES = ['needsHuman', 'staySilent', 'agent'] as const;
export type GateOutcome = (typeof GATE_OUTCOMES)[number];
export type GateJudgement = Judgement<GateOutcome> & { customerMessage?: string };

export interface GateSettings {
	phrases: readonly string[];
	/** Where a message with no text goes, such as a voice note. */
	withoutText: 'needsHuman' | 'agent';
}

/** Why the text alone calls for a person, if it does. */
export function judgeText(
	text: string | undefined,
	{ phrases, withoutText }: GateSettings,
	language: Language,
): GateJudgement | undefined {
	const say = SAY[language].conversations;
	const stop = { outcome: 'needsHuman', details: {} } as const;
	if (text === undefined) {
		return withoutText === 'agent' ? undefined : { ...stop, signal: 'no_text', reason: say.noText };
	}
	if (text.length > MAX_MESSAGE_LENGTH) {
		const details = { length: text.length, limit: MAX_MESSAGE_LENGTH };
		const reason = say.longMessage(details.length, details.limit);
		return { ...stop, signal: 'message_too_long', reason, details };
	}
	if (!asksForHuman(text, { phrases })) return undefined;
	return { ...stop, signal: 'human_requested', reason: say.asked, customerMessage: say.onTheWay };
}

/** Who has the conversation comes before what the text says: asking twice opens no second case. */
export function judgeArrival(
	arrival: Arrival,
	byText: GateJudgement | undefined,
	language: Language,
): GateJudgement {
	const say = SAY[language].conversations;
	switch (arrival.kind) {
		case 'redelivered': {
			const details = { firstAt: new Date(arrival.firstAt).toISOString() };
			return { outcome: 'staySilent', signal: 'redelivered', reason: say.redelivered, details };
		}
		case 'held': {
			const { hold, caseId } = arrival;
			const until = new Date(hold.until).toISOString();
			const details = { by: hold.by, until, caseId };
			const reason = say.held(hold.by, until);
			return { outcome: 'staySilent', signal: 'person_has_it', reason, details };
		}
		case 'free': {
			if (byText) return byText;
			const { note, noteBy, state, retried } = arrival;
			const prompt = note ? say.notePrompt(note) : '';
			const details = { note, noteBy, prompt, state, retried };
			return { outcome: 'agent', signal: 'agent_has_it', reason: say.free, details };
		}
	}
}
