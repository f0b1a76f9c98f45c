/** How a service says that it did not do it. Lower case, without accents. */
export const callResults = {
	/** Keys that hold an error. */
	errorKeys:
		'error errors iserror haserror errormessage errormsg errorcode errordetails errortype err errmsg errcode usererrors errordescription exception fault faultstring failed',
	/** Keys that are false on a failure. */
	successKeys: 'success successful succeeded ok found',
	weakSuccessKeys: 'done exists',
	statusKeys: 'status state result outcome code cod',
	messageKeys: 'message msg detail details reason description title',
	failedStatuses:
		'error fail failed failure notfound unauthorized forbidden invalid denied declined rejected refused timeout nok ko',
	/** Values that mean "no". */
	noes: 'false no n none null ok success noerror noerrors',
	/** Patterns for the first sentence of a short text. */
	failures: [
		String.raw`^(?:\w{0,40}(?:error|exception)(?: \d+)?(?::| -|\W*$)|error (?:during|while|when|in|\w+ing)\b|failed\b|failure\b|invalid\b)`,
		String.raw`^(?:(?:sorry|unfortunately),? )?(?:(?:i|we) )?(?:could not|couldn't|unable to|cannot|can't)\b`,
		String.raw`\b(?:there was an error|an? (?:\w+ )?error (?:has )?occurred|something went wrong|timed out)\b`,
		String.raw`\b(?:not found|no such|does not exist|doesn't exist|could not be|couldn't be|was not able|were not able)\b`,
		String.raw`^no (?!(?:errors?|problems?|issues?|conflicts?)\b)(?:\w+ ){1,3}found\b`,
		String.raw`\b(?:(?:request|call|operation|booking|refund|payment|update|cancellation) (?:has )?failed)\b`,
		String.raw`^(?:unauthorized|unauthenticated|forbidden|bad request|bad gateway|internal server error|service unavailable|too many requests|(?:access|permission) denied)\b`,
	],
	/** A write's short answer that is a refusal. From a read, the same words are information. */
	refusals: String.raw`^(?:\S+ ){0,3}(?:unavailable|not available|already (?:taken|booked))\W*$|^insufficient\b`,
	/** A sentence with one of these tells what would happen, as a document does. */
	conditions: 'if unless whenever',
};
