import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** On returns it needs two rounds. On the warranty it strays from the sources. On the rest it never ends. */
const script: ModelScript = ({ system, user }) => {
	const sourced = (start: string): string => new RegExp(`${start}[^.]*\\.`).exec(system)?.[0] ?? '';
	const draft = /Your draft so far: (.*)/.exec(user)?.[1] ?? '';
	const askNext = (reply: string, next: string): string =>
		JSON.stringify({ reply, done: false, next });
	if (user.includes('warranty'))
		return askNext(sourced('The warranty'), 'Who repairs bicycles in Lisbon?');
	if (!user.includes('return'))
		return askNext('Still looking.', 'What does express shipping cost?');
	if (!draft) return askNext(sourced('You can return'), 'How many days does a refund take?');
	return JSON.stringify({ reply: `${draft} ${sourced('A refund')}`, done: true });
};
export default script;
