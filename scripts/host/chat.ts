import type { LiveWorkflow } from './live-workflow';

export function chatUrl(workflow: LiveWorkflow): string {
	return `${workflow.webhookUrl()}/chat`;
}

/** Writes in a Chat Trigger's chat as its page does, and gives what that page would show. */
export async function chat(
	workflow: LiveWorkflow,
	sessionId: string,
	chatInput: string,
): Promise<string> {
	const response = await fetch(chatUrl(workflow), {
		method: 'POST',
		headers: { 'content-type': 'application/json' },
		body: JSON.stringify({ action: 'sendMessage', sessionId, chatInput }),
	});
	const text = await response.text();
	const { output } = (response.ok ? JSON.parse(text) : {}) as { output?: unknown };
	if (typeof output === 'string') return output;
	throw new Error(`The chat got ${response.status} and no sentence: ${text.slice(0, 300)}`);
}
