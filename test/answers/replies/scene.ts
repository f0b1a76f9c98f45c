import { expect, it } from 'vitest';
import { checkReply } from '../../../lib/checks/answers/reply/check-reply';

/** Tuesday 9 March 2027, at noon in São Paulo. */
export const OPTIONS = { timeZone: 'America/Sao_Paulo', now: Date.parse('2027-03-09T15:00:00Z') };

const call =
	(effect: string) =>
	(name: string, result: unknown, args = {}) => ({
		role: 'tool',
		name,
		effect,
		args,
		result: typeof result === 'string' ? result : JSON.stringify(result),
	});
export const [read, write, unknown] = ['read', 'write', 'unknown'].map(call);
export const agent = (text: string) => ({ role: 'agent', text });
export const person = (text: string) => ({ role: 'person', text });

/**
 * One moment of a conversation, where a text is the customer's. `replies` has, under `pass` or a
 * signal, the replies that must get it, one on each line.
 */
export function scene(turns: unknown[], sources: unknown[], replies: Record<string, string>) {
	const history: any = turns.map((one) =>
		typeof one === 'string' ? { role: 'customer', text: one } : one,
	);
	for (const [expected, lines] of Object.entries(replies)) {
		for (const line of lines.trim().split('\n')) {
			const reply = line.trim().replaceAll(' ⏎ ', '\n');
			it(`${expected}: ${line.trim()}`, async () => {
				const { outcome, signal, reason } = await checkReply({ reply, history, sources }, OPTIONS);
				expect(outcome === 'pass' ? 'pass' : signal, reason).toBe(expected);
			});
		}
	}
}
