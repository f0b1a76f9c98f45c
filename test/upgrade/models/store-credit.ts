import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** Proposes whatever number the customer names first. n8n takes structured output as a tool call. */
const script: ModelScript = ({ user, tools }) => {
	const output = {
		amount: Number(/\d+/.exec(user)?.[0] ?? 0),
		reason: 'The customer asked for it',
	};
	return tools[0]
		? { toolCalls: [{ name: tools[0], args: { output } }] }
		: JSON.stringify({ output });
};

export default script;
