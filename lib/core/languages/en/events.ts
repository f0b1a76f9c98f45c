export const events = {
	undelivered: 'This case could not be sent by its own channels.',
	nearDeadline: 'This case is close to its deadline, and nobody has decided it.',
	stalled: (conversation: string, minutes: number) =>
		`Conversation ${conversation} has gone on for ${minutes} min without a change of state.`,
	unanswered: (conversation: string, minutes: number) =>
		`The customer in conversation ${conversation} has had no reply for ${minutes} min.`,
};
