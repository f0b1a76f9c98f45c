const operators = {
	equals: 'equals',
	notEquals: 'does not equal',
	in: 'is one of',
	notIn: 'is not one of',
	greaterThan: 'is greater than',
	atLeast: 'is at least',
	lessThan: 'is less than',
	atMost: 'is at most',
	contains: 'contains',
	notContains: 'does not contain',
	startsWith: 'starts with',
	endsWith: 'ends with',
	matches: 'matches',
	notMatches: 'does not match',
	present: 'is present',
	missing: 'is missing',
	moreItemsThan: 'has more items than',
	fewerItemsThan: 'has fewer items than',
	olderThan: 'is older than',
	newerThan: 'is newer than',
};

export const policy = {
	operators,
	and: ' and ',
	/** What a model writes in a field that it has no value for, without accents. */
	placeholders:
		'none, n/a, n.a, unknown, empty, missing, tbd, not provided, not given, not specified, not available, not applicable, unspecified'.split(
			', ',
		),
	rule: {
		deny: (rule: string, action: string): string => `The rule "${rule}" denies ${action}`,
		ask: (rule: string, action: string): string => `The rule "${rule}" sends ${action} to a person`,
		allow: (rule: string, action: string): string => `The rule "${rule}" allows ${action}`,
	},
	ruleUndecided: (rule: string, cause: string): string =>
		`The rule "${rule}" could not be checked: ${cause}.`,
	brokenPolicy: (place: string, problem: string): string =>
		`The policy is broken${place}, so nothing is allowed. ${problem}`,
	noValue: (field: string): string => `${field} is missing`,
	notComparable: (left: string, right: string): string =>
		`${left} cannot be compared with ${right}`,
	unknownAction: (action: string): string => `The action ${action} is not in the policy.`,
	granted: (action: string): string => `A person approved exactly this ${action}, once.`,
	amountMissing: (field: string): string => `The amount is missing: ${field} has no value.`,
	amountNegative: (field: string, value: string): string =>
		`The amount in ${field} is negative: ${value}.`,
	amountUnreadable: (field: string, value: string): string =>
		`${value} in ${field} cannot be read as an amount.`,
	amountAmbiguous: (field: string, value: string, small: number, large: number): string =>
		`${value} in ${field} could mean ${small} or ${large}.`,
	otherCurrency: (named: string, currency: string): string =>
		`The amount is in ${named}, and the limit is in ${currency}.`,
	limitLacksCurrency: (named: string): string =>
		`The amount is in ${named}, and the policy does not say which currency its limit is in.`,
	recordMissing: (record: string): string =>
		`The record to check against is missing or could not be fetched: ${record}.`,
	mismatch: (field: string, value: string, recorded: string): string =>
		`${field} is ${value}, but the record says ${recorded}.`,
	unverified: (cause: string): string =>
		`The call could not be checked against the record: ${cause}.`,
	needsCoverage: (action: string, cause: string): string =>
		`${action} needs support from the documents, and ${cause}.`,
	coverage: {
		absent: 'no Coverage Gate checked this request',
		none: 'they do not cover this request',
		partial: 'they cover only part of this request',
		notRequired: 'the Coverage Gate did not look for any',
		weak: (support: number, needed: number): string =>
			`the support is ${support} where high risk needs ${needed}`,
	},
	spans: { conversation: 'conversation', customer: 'customer', day: 'day' },
	budgetSpan: (per: string, resets?: 'daily' | 'monthly'): string =>
		`per ${per}${resets ? { daily: ' per day', monthly: ' per month' }[resets] : ''}`,
	noSingleValue: (field: string): string => `${field} does not hold one value`,
	budgetUnknown: (span: string, cause: string): string =>
		`The budget ${span} cannot be counted: ${cause}.`,
	noId: { conversation: 'there is no conversation ID', customer: 'there is no customer ID' },
	noStore: 'nothing keeps the count here',
	countSpent: (action: string, used: number, budget: number, span: string): string =>
		`The budget for ${action} is spent: ${used} of ${budget} ${span}.`,
	sumSpent: (action: string, amount: number, total: number, budget: number, span: string): string =>
		`${action} of ${amount} would bring the total to ${total}, over the budget of ${budget} ${span}.`,
	irreversible: (action: string): string =>
		`${action} cannot be undone, so a person must approve it.`,
	overLimit: (action: string, amount: number, limit: number): string =>
		`${action} of ${amount} is over the limit of ${limit}.`,
	sensitive: (action: string): string => `${action} is marked as sensitive.`,
	withinLimit: (action: string, amount: number, limit: number): string =>
		`${action} of ${amount} is within the limit of ${limit}.`,
	read: (action: string): string => `${action} only reads, and no rule stops it.`,
	reversible: (action: string): string => `${action} can be undone, and no rule stops it.`,
};
