export const learning = {
	title: 'Answers',
	tabs: {
		gaps: 'Gaps',
		active: 'Saved',
		retired: 'Retired',
	},
	notes: {
		gaps: 'What the documents could not answer in the last 30 days, the most asked first. What you save is used for every customer, so take out anything personal.',
		active: 'The agent uses these like its documents.',
		retired: 'The agent no longer uses these.',
	},
	teach: 'Teach the agent this answer',
	taught: 'The agent knows this answer',
	teachHint:
		'It will be used for every customer who asks this. Take out names, numbers and anything else that is personal.',
	question: 'Question, one wording on each line',
	answer: 'Answer',
	save: 'Save the answer',
	edit: 'Edit',
	update: 'Save the changes',
	retire: 'Retire',
	restore: 'Use it again',
	export: 'Download all as CSV',
	asked: (times: number) => (times === 1 ? 'Asked once' : `Asked ${times} times`),
	alsoSend: (count: number) => `Also send it to those who are waiting: ${count}`,
	sentTo: (count: number) => `Cases answered with it: ${count}.`,
	saved: 'Saved. The agent uses it from now on.',
	retired: 'Retired. The agent no longer uses it.',
	noGaps: 'No question is waiting for an answer.',
	none: 'No answers here.',
	personal: (part: string) => `Take out “${part}” first: it belongs to this customer.`,
	problems: {
		incomplete: 'Write both the question and the answer.',
		too_long: 'That is too long for a saved answer. Shorten it, or put it in the documents.',
		too_many:
			'This agent has as many saved answers as it can use. Retire some, or move them to the documents.',
	},
};
