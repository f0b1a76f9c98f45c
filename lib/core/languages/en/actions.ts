export const actions = {
	duplicate: (action: string) => `${action} was already let through under this idempotency key.`,
	duplicateForCustomer: "I already have this request, so I haven't repeated it.",
	noArguments: (field: string) =>
		`The item has no arguments to check: "${field}" is not an object.`,
	cutOff:
		'An earlier run of this request did not finish. Check whether it was done, and approve only if it was not.',
	keyReused:
		'An earlier run already tried this action under the same idempotency key, with other arguments, so it may act twice.',
	keyMissing: 'The idempotency key is empty, so a repeat could not be recognized.',
	observed: (reason: string) =>
		`Let through by observe mode. It would have gone to a person: ${reason}`,
	policyNotStored:
		'The policy that stopped this action is not in the store, so its deny rules cannot be checked.',
	otherRecord: (fact: string) =>
		`This edit points to another record than the one that was checked (${fact}). Reject it and start a new request.`,
	/** What an argument that holds money is called. */
	amountNames: ['amount', 'total', 'price'],
	blanked: (field: string) => `${field} cannot be left empty.`,
	zeroAmount: (field: string) => `${field} must be above zero. To pay nothing, reject the request.`,
	tooManyDecimals: (field: string, places: number) =>
		`${field} can have at most ${places} decimal places.`,
	raised: (field: string, before: string, after: string) =>
		`This raises ${field} from ${before} to ${after}.`,
	confirmEdit: (warnings: string) => `${warnings} Confirm to approve it as edited.`,
	keyComputed: (field: string) =>
		`The key that keeps this action from running twice is computed from ${field}, so it cannot be edited here. Reject it and send the corrected request again.`,
	editIsDuplicate: 'With this edit, it is an action that has already run.',
};
