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
		unresolved:
			"Sorry, we couldn't get an answer from our team on this yet. Please write to us again later.",
		approved: 'Our team has approved your request.',
		rejected: "Our team looked at your request, and we can't go ahead with it.",
	},
};
