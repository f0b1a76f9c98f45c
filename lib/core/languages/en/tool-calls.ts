export const toolCalls = {
	repeated: (tool: string, limit: number) =>
		`${tool} was already called with these arguments (limit: ${limit} per run). The earlier answer stands.`,
	runLimit: (limit: number) => `The limit of ${limit} tool calls per run has been reached.`,
	conversationLimit: (limit: number) =>
		`The limit of ${limit} tool calls per conversation in 24 hours has been reached.`,
	noConversation: 'Calls are limited per conversation, and the conversation ID is unknown.',
	itemUnknown:
		'The agent has several items, the verdict depends on whose call this is, and this agent version does not say. Use Agent 3, or pass one item at a time.',
	badArguments: (problem: string) => `The arguments do not fit the tool: ${problem}`,
	tooLarge: 'The arguments are too large or too deeply nested to check.',
	nested: 'The arguments hold a second set of arguments, which the tool might use instead.',
	noReviewer: 'It needs the approval of a person, and none is connected.',
	reviewerFailed: 'It needs the approval of a person, and none could be asked.',
	approvalUnusable:
		'The approval was already used, has expired, or no longer fits the facts of this call.',
	escalated: (words: string) => `The agent asked for a person. In its own words: ${words}`,
	/** What the model is told, after the reason. */
	notDone: 'This call was NOT run and changed nothing. Do not say that it was done.',
	notDoneAgain: 'This repeat was NOT run. The answer to the first such call stands.',
	mismatch: (unknown: string, missing: string) =>
		`The policy does not know ${unknown}, and names ${missing}, which is not connected. If a tool was renamed, rename it in the policy too.`,
	/** What the model is told in place of a reason. */
	withheld: {
		rule: 'A rule of the business does not allow this call. Do not try it in another way.',
		denied: 'The call could not be checked, or could not be confirmed against the records.',
		rejected: 'A person refused this call.',
		replied: 'A person answered the customer instead.',
		unresolved: 'Nobody approved this call in time.',
	},
	askForId: (fields: string) => `Nobody gave the value of ${fields}. Ask the customer for it.`,
	settled: (words: string) =>
		`A person has decided on a pending call. Your reply will begin with this, so do not repeat it: "${words}" Make that call again only if this says no more than that it was approved.`,
	pending:
		'It is waiting for a person to approve it, and has NOT been done. Say that it is pending. Do not call it again now.',
	edited: (args: string) => `A person changed the arguments. It ran with: ${args}`,
	handedOff: 'A person has the case and will answer. Nothing else was done.',
	notHandedOff: 'No person could be reached. Do not promise that someone will answer.',
};
