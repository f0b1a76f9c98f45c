export const workspaces = {
	inNoInbox: (scope: string) =>
		`No inbox shows this case, as it is unclear whose it is. Put "${scope}" in the Workspace of exactly one Review Inbox.`,
	notHere: 'This case belongs to another inbox. Open it by its link.',
	rival:
		'Some cases are hidden, because another inbox is published and it is unclear whose they are. Whoever runs n8n must give each Review Inbox a Workspace of its own.',
	copied: (original: string) =>
		`This guard seems to be a copy of one in workflow ${original}, so it asks where that one's keys or budgets would stop a call. Set its option Scope: to ${original} to carry on with them, or to a new name to start afresh.`,
	budgetInOriginal:
		'This is over a budget once the workflow that this one seems to be a copy of is counted too.',
	spentInOriginal:
		'This may have been done already, by the workflow that this one seems to be a copy of.',
};
