export const attempts = {
	counted: (count: number, limit: number, intent: string | undefined) =>
		`${count} failed ${count === 1 ? 'attempt' : 'attempts'}${intent ? ` at "${intent}"` : ''}; a person takes over at ${limit}.`,
	repeated: (count: number, limit: number) =>
		`The agent gave nearly the same reply ${count} times; the limit is ${limit}.`,
	noProgress: (turns: number, limit: number) =>
		`Turns without progress: ${turns}; the limit is ${limit}.`,
	setbacks: {
		same_reply: 'The agent repeated itself.',
		same_message: 'The customer asked the same again.',
		no_answer: 'The agent had no answer.',
		complaint: 'The customer says that the last answer did not help.',
		tools_failed: 'Every tool call failed.',
	},
	progress: 'The conversation moved on, so the count is back at 0.',
	prompt:
		'Your earlier answers did not settle this. Do not repeat them: explain it another way, or ask one question that shows what is in the way.',
};
