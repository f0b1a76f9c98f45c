// The gate's verdicts.
import { asksForHuman } from '../../checks/human-requests/asks-for-human';
import { MAX_MESSAGE_LENGTH } from '../../checks/human-requests/limits';
import { SAY } from '../../core/languages';
import type { ForAgent, GateJudgement } from '../../core/types/gate-verdict';
import type { NonMessage } from '../../core/types/message';
import { customerLanguageOf } from '../../core/types/request';
import type { Request } from '../../core/types/verdict';
import type { Arrival } from './arrival';
import type { Said } from './burst';
import type { Heard } from './staff';

type Languages = Pick<Request, 'language' | 'customerLanguage'>;

export interface GateSettings {
	phrases: readonly string[];
	/** Where a message with no text goes, such as a voice note. */
	withoutText: 'needsHuman' | 'agent';
}

export function silence(signal: NonMessage | 'joined', { language }: Languages): GateJudgement {
	const say = SAY[language].conversations;
	const reason = signal === 'joined' ? say.joined : say.notMessages[signal];
	return { outcome: 'staySilent', signal, reason, details: {} };
}

export function redelivered({ language }: Languages, firstAt?: number): GateJudgement {
	const reason = SAY[language].conversations.redelivered;
	const details = firstAt === undefined ? {} : { firstAt: new Date(firstAt).toISOString() };
	return { outcome: 'staySilent', signal: 'redelivered', reason, details };
}

/** Why the turn alone calls for a person, if it does. An unheard voice note may be asking for one. */
export function judgeText(
	{ text = '', unread }: Omit<Said, 'messages'>,
	{ phrases, withoutText }: GateSettings,
	request: Languages,
): GateJudgement | undefined {
	const say = SAY[request.language].conversations;
	const stop = { outcome: 'needsHuman', details: {} } as const;
	if (text.length > MAX_MESSAGE_LENGTH) {
		const details = { length: text.length, limit: MAX_MESSAGE_LENGTH };
		const reason = say.longMessage(details.length, details.limit);
		return { ...stop, signal: 'message_too_long', reason, details };
	}
	if (asksForHuman(text, { phrases })) {
		const customerMessage = SAY[customerLanguageOf(request)].conversations.onTheWay;
		return { ...stop, signal: 'human_requested', reason: say.asked, customerMessage };
	}
	const isUnread = text === '' || unread.includes('audio');
	if (!isUnread || withoutText === 'agent') return undefined;
	return { ...stop, signal: 'no_text', reason: say.noText };
}

/** Who has the conversation comes before what the text says: asking twice opens no second case. */
export function judgeArrival(
	arrival: Arrival,
	byText: GateJudgement | undefined,
	{ prompts, ...turn }: Omit<ForAgent, 'prompt'> & { prompts: (string | false | undefined)[] },
	{ language }: Languages,
): GateJudgement {
	const say = SAY[language].conversations;
	if (arrival.kind === 'held') {
		const { hold, caseId } = arrival;
		const until = new Date(hold.until).toISOString();
		const details = { by: hold.by, until, caseId };
		const reason = say.held(hold.by, until);
		return { outcome: 'staySilent', signal: 'person_has_it', reason, details };
	}
	if (byText) return byText;
	const { note, noteBy, state } = arrival;
	const prompt = [...prompts, note && say.notePrompt(note)].filter(Boolean).join('\n\n');
	const details = { ...turn, note, noteBy, prompt, state };
	return { outcome: 'agent', signal: 'agent_has_it', reason: say.free, details };
}

export function judgeHeard(
	heard: Heard,
	by: string | undefined,
	request: Languages,
): GateJudgement {
	const say = SAY[request.language].conversations;
	const outcome = 'staySilent';
	switch (heard.kind) {
		case 'echo':
			return silence('echo', request);
		case 'redelivered':
			return redelivered(request);
		case 'handedBack': {
			const details = { by, note: heard.note, wasHeld: heard.wasHeld };
			return { outcome, signal: 'released', reason: say.released, details };
		}
		case 'tookOver': {
			const until = new Date(heard.until).toISOString();
			return {
				outcome,
				signal: 'staff_wrote',
				reason: say.held(by, until),
				details: { by, until },
			};
		}
	}
}
