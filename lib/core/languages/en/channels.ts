export const channels = {
	severalCases: (count: number) => `${count} cases need you`,
	moreCases: (count: number) => `… and ${count} more, not shown here`,
	open: 'Open and decide',
	deadline: 'Deadline',
	cancel: 'Cancel',
	rejectedInSlack: 'Rejected in Slack.',
	notAnApprover: 'You are not on the list of approvers, so nothing was decided.',
	notStored:
		'Holdpoint could not store this, so there is no page to decide on. Please handle it by hand.',
	notAttached: (names: string) => `Not attached, too large or unreadable: ${names}`,
};
