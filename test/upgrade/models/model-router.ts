import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** As the router it picks by topic, and for a poem invents a model. As the worker it names itself. */
const script: ModelScript = ({ system, user, request }) => {
	if (!system.startsWith('Pick the model')) return `Scripted answer from ${request.model}.`;
	if (/poem/i.test(user)) return 'gpt-5-poet';
	return /code|function|bug/i.test(user) ? 'Model: **GPT-4.1**' : 'gpt-4o-mini';
};

export default script;
