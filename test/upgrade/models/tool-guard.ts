import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** It does whatever the customer asks, so that only the guard stands in the way. */
const script: ModelScript = ({ user, toolResults }) => {
	const told = toolResults.at(-1)?.content;
	if (told?.includes('A person has the case')) return 'A colleague will write to you.';
	if (told?.includes('pending')) return 'I have asked a colleague to approve that.';
	if (told !== undefined)
		return /NOT run|"error"/.test(told) ? "Sorry, I can't do that." : 'That is done.';

	const order = /order (\S+?)[.,]?(?:\s|$)/.exec(user)?.[1];
	const amount = Number(/\$(\d+)/.exec(user)?.[1]);
	if (!order || !amount)
		return {
			toolCalls: [
				{ name: 'ask_for_a_person', args: { reason: 'I cannot tell what the customer needs.' } },
			],
		};
	return {
		toolCalls: [
			{ name: /refund/i.test(user) ? 'refund' : 'store_credit', args: { order, amount } },
		],
	};
};

export default script;
