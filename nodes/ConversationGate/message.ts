// One customer's message, put together from the payload, the form and any transcription.
import type { GateJudgement } from '../../lib/core/types/gate-verdict';
import type { Media } from '../../lib/core/types/message';
import type { Verdict } from '../../lib/core/types/verdict';
import { fingerprint } from '../../lib/core/values/fingerprint';
import { readMarkers } from '../../lib/sources/providers/evolution-markers';
import { type CustomerMessage, joinLines } from '../../lib/sources/providers/incoming';
import { transcriptIn } from '../../lib/sources/providers/transcript';
import type { Subject } from '../shared/guard';

export type LetIn = Extract<GateJudgement, { signal: 'to_transcribe' | 'agent_has_it' }>;

/** The verdict with which a gate let this request in before. It is then the same turn coming back. */
export function letInBefore(earlier: readonly Verdict[]): LetIn | undefined {
	return earlier.findLast(
		(verdict): verdict is Verdict & LetIn =>
			verdict.guard === 'conversationGate' &&
			(verdict.signal === 'to_transcribe' || verdict.signal === 'agent_has_it'),
	);
}

/** Telegram gives an edit its original's ID, and Evolution gives it none. */
export function messageIdOf({ id, edits, text }: CustomerMessage): string | undefined {
	return edits === undefined ? id : `${edits}:${fingerprint(text).slice(0, 8)}`;
}

/** `typed` is what the Message field gives. */
export function contentOf(
	{ item, request }: Subject,
	message: CustomerMessage | undefined,
	typed: string | undefined,
	before?: LetIn,
): { text?: string; media?: Media } {
	if (!message) return { text: request.question };
	const isEvolution = message.chat.replyTo.provider === 'evolution';
	const own = typed !== undefined && isEvolution ? readMarkers(typed).text : typed;
	const { text, media } =
		before?.signal === 'agent_has_it'
			? { text: request.question, media: before.details.media }
			: message;
	if (!media) return { text: own ?? text };
	const heard = own ?? transcriptIn(item.json);
	if (heard === undefined || text?.includes(heard)) return { text, media };
	return { text: heard.includes(text ?? '') ? heard : joinLines([text, heard]) };
}
