const OPENING = /^<(?:think|thinking|reasoning)>/i;
const CLOSING = /<\/(?:think|thinking|reasoning)>/i;

/**
 * What follows a reasoning model's drafts, or undefined if they never end. Some servers drop the
 * opening tag, so the closing one is enough, except in JSON, which may quote it.
 */
export function afterThinking(reply: string): string | undefined {
	const text = reply.trim();
	const end = /^(?:```(?:json)?\s*)?(?:\[\s*)?\{\s*"/.test(text) ? null : CLOSING.exec(text);
	if (end) return text.slice(end.index + end[0].length).trim();
	return OPENING.test(text) ? undefined : text;
}
