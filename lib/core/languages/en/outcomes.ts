export const outcomes = {
	handedOff: (channels: string) => `The case went to a person. ${channels}`,
	repeat: 'This case is already open, so nobody was told again.',
	undelivered: (channels: string) =>
		`No channel took the case, so nobody knows of it yet. ${channels}`,
	noChannel: 'No channel is set.',
	notStored: (cause: string) => `A person was told, but no decision can be taken. ${cause}`,
	expired: 'Nobody decided before the deadline.',
	grantGone: 'The approval was already used, or has expired, so the action does not run here.',
	decided: {
		approved: (by: string) => `Approved by ${by}.`,
		rejected: (by: string) => `Rejected by ${by}.`,
		replied: (by: string) => `${by} wrote the reply.`,
	},
	customer: {
		asking:
			"This needs our team's approval. I've asked them, and you'll hear as soon as they decide.",
		alreadyAsked:
			"Our team already has this, and you'll hear from us as soon as they have looked at it.",
		denied: 'Sorry, that is not something we can do.',
		nobody: "Sorry, I can't take this further here. Please contact our team directly.",
		nobodyKnows: "Sorry, I don't have that information, and I'd rather not guess.",
		nobodyThere: "Sorry, I can't reach anyone on our team from here. Please contact them directly.",
		cannotHelp: "Our team looked at your message, and unfortunately we can't help with this.",
		done: 'Our team has approved your request, and it is done.',
		doneChanged: (changes: string) =>
			`Our team has approved your request with a change, and it is done: ${changes}.`,
		approvedChanged: (changes: string) =>
			`Our team has approved your request with a change: ${changes}.`,
		newAmount: (amount: string) => `the amount is ${amount}`,
		failed:
			'Our team approved your request, but we ran into a problem carrying it out. Please check with us before you count on it.',
		unresolved:
			"Sorry, we couldn't get an answer from our team on this yet. Please write to us again later.",
		approved: 'Our team has approved your request.',
		rejected: "Our team looked at your request, and we can't go ahead with it.",
	},
};
