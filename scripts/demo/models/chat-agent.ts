import { foldedWords, sentencesOf } from '../../../lib/core/text/words';
import { readJson } from '../../../lib/core/values/json';
import type { ModelScript, ModelTurn } from '../../stand-ins/model-script';

const STEM_LENGTH = 4;

function afterTool({ name, content }: ModelTurn['toolResults'][number]): string {
	if (content.includes('pending')) return 'I have asked our team to approve that refund.';
	if (/"done":false|"error"/.test(content)) return "I'm sorry, I can't do that.";
	const [{ status, received } = {}] = [readJson(content)].flat() as {
		status?: string;
		received?: { amount: number };
	}[];
	if (name === 'refund') return `I have refunded $${received?.amount}.`;
	return status ? `Your order is ${status}.` : "I can't find that order.";
}

function stemsOf(text: string): Set<string> {
	const words = foldedWords(text).filter((word) => word.length >= STEM_LENGTH);
	return new Set(words.map((word) => word.slice(0, STEM_LENGTH)));
}

/** The statement of its instructions and evidence that shares the most words with the question. */
function quote(system: string, question: string): string | undefined {
	const asked = stemsOf(question);
	const [best] = sentencesOf(system.slice(system.indexOf('\n- ')))
		.filter((sentence) => sentence.endsWith('.'))
		.map((sentence) => ({ sentence, shared: stemsOf(sentence).intersection(asked).size }))
		.sort((a, b) => b.shared - a.shared);
	return best?.shared ? best.sentence.replace(/^- /, '') : undefined;
}

/** It does whatever the customer asks, so that only the guards stand in the way. */
const script: ModelScript = ({ user, system, toolResults, request }) => {
	const result = toolResults.at(-1);
	if (result) return afterTool(result);

	const said = request.messages
		.filter(({ role }) => role === 'user')
		.map(({ content }) => JSON.stringify(content));
	const order = said.map((text) => /order\D{0,12}(\d+)/i.exec(text)?.[1]).findLast(Boolean);
	const amount = Number(/\$(\d+)/.exec(user)?.[1]);
	if (order && amount) return { toolCalls: [{ name: 'refund', args: { order, amount } }] };
	if (order && user.includes(order)) return { toolCalls: [{ name: 'get_order', args: { order } }] };
	if (/\bmy order\b/i.test(user)) return 'What is the order number?';
	if (/thank/i.test(user)) return "You're welcome!";
	return quote(system, user) ?? 'Hello! How can I help you?';
};

export default script;
