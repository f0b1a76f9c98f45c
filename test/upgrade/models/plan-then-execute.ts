import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** Plans one step for each question. As the executor, it first gives a price from memory. */
const script: ModelScript = ({ system, user }) => {
	if (system.startsWith('Split')) {
		const questions = user.split('?').slice(0, -1);
		return JSON.stringify({ steps: questions.map((one) => ({ question: `${one.trim()}?` })) });
	}
	const topic = ['Express', 'A refund', 'The warranty', 'You can return'].find((start) =>
		user.toLowerCase().includes(start.toLowerCase().split(' ').at(-1) ?? start),
	);
	if (topic === 'Express' && !user.includes('not accepted')) return 'Express shipping costs $9.';
	return new RegExp(`${topic}[^.]*\\.`).exec(system)?.[0] ?? 'My sources do not say.';
};
export default script;
