import { MAX_PATTERN_LENGTH } from '../../limits';

/** What is wrong with a policy as it was written. */
export const policyMistakes = {
	needs: {
		value: 'a text, a number, true or false',
		list: 'a list',
		number: 'a number',
		integer: 'a whole number',
		boolean: 'true or false',
		object: 'an object',
		text: 'a text',
		ordered:
			'a number or a date that can be read only one way, such as 1234.50 or 2026-12-31 (the Number Format and Date Order options settle other forms)',
		pattern: `a regular expression of up to ${MAX_PATTERN_LENGTH} characters, without slashes around it, lookaround or backreferences`,
		duration: 'a time in minutes, hours, days or weeks, such as "30 days"',
	},
	places: {
		actions: 'Action',
		rules: 'Rule',
		when: 'condition',
		budgets: 'budget',
		verify: 'verification',
		lookups: 'lookup',
		segments: 'segment limit',
		amount: 'amount',
		name: 'name',
		limit: 'limit',
	},
	choices: {
		effect: 'read, write, send, escalate',
		then: 'deny, ask, allow',
	},
	broken: (place: string, problem: string) =>
		`The policy is broken${place && ` at ${place}`}: ${problem}`,
	tooLong: (limit: number) => `It is longer than ${limit} characters.`,
	notJson: (cause: string) => `It is not valid JSON. ${cause}`,
	notAnObject: 'It must be an object with "actions".',
	missingKey: (key: string) => `"${key}" is missing.`,
	unknownKeys: (keys: string) => `There is no setting called ${keys}. Check its spelling.`,
	wrongType: (expected: string) => `It must be ${expected}.`,
	empty: 'It cannot be empty.',
	atLeast: (limit: number) => `It must be at least ${limit}.`,
	atMost: (limit: number) => `It must be at most ${limit}.`,
	tooManyEntries: (limit: number) => `It can have at most ${limit} entries.`,
	notOneOf: (word: string, choices: string) =>
		`${word || 'An empty cell'} is not one of: ${choices}.`,
	declaredTwice: (action: string) => `"${action}" is declared twice.`,
	undeclared: (action: string) =>
		`The rule names the action "${action}", which is not declared. Declare it, or use * for every action.`,
	starAction: 'An action cannot be called *. Declare each one by its name.',
	segmentTwice: 'A segment has two limits.',
	noGeneralLimit: 'Limits by segment need a general limit too, for calls in no segment.',
	notACurrency: (mark: string) =>
		`"${mark}" does not name one currency. Write its code, such as USD or BRL.`,
	lookupWrites: (tool: string) =>
		`"${tool}" is not a read, so the guard may not call it to get a record.`,
	notAnArgument: (field: string) =>
		`"${field}" is not one of the action's arguments, so there is nothing to verify.`,
	notAFact: (field: string) =>
		`"${field}" is not a fact: the model could have written it. Verify against a fact: a record that an earlier node or a lookup supplies.`,
	emptyBudget: 'A budget needs a count, a sum or both.',
	sumWithoutAmount: (action: string) => `A budget by sum needs the amount field of "${action}".`,
	dayResetsMonthly: 'A budget per day cannot reset monthly.',
	notABudgetSpan: (word: string) =>
		`A budget counts per conversation, customer, day, or a field such as args.order_id, and "${word}" is none of these.`,
	doesNotFit: (value: string, is: string, needs: string) =>
		`${value} does not fit "${is}", which needs ${needs}.`,
	needsOneSide: (is: string) => `"${is}" needs either a value or another field.`,
	takesNoValue: (is: string) => `"${is}" takes no value.`,
	timesAlone: '"times" multiplies another field, and there is none.',
	whereAlone: '"where" needs any(), all(), count() or sum() around the field.',
	manyValues: (field: string) =>
		`"${field}" names many values. Put any(), all(), count() or sum() around it.`,
	quantifiedOther: 'any() and all() go around the first field only.',
	patternFromField: 'A pattern must be written in the policy. It cannot come from another field.',
	fieldAsValue: (value: string) =>
		`"${value}" would be compared as text. To compare with that field, give it as the other field.`,
	notAField: (text: string) =>
		`"${text}" is not a field name. Write it like order.items[0].price, without {{ }}.`,
	noRoot: (text: string) =>
		`"${text}" must start with args. (what the model proposes) or facts. (what the workflow knows), as in args.amount.`,
	notSingle: (text: string) => `"${text}" must name a single value, without [*] or a function.`,
	noFieldName: 'A field name is missing.',
	whoseWord: (name: string) =>
		`An allow rule must say whose word it takes. Write facts.${name} for what the workflow knows, or args.${name} for what the model says.`,
	besideArguments: (name: string, parent: string) =>
		`"${name}" lies beside the arguments in "${parent}", where the model may have written it. Widen the Arguments Field, or list it under Facts.`,
	computedField: (text: string) =>
		`Name the field itself, as in order.total or count(items), not ${text}. A computed value goes under Facts.`,
	badFactName: (name: string) =>
		`"${name}" cannot name a fact. Under Facts, give each one its own name, without dots or brackets.`,
	ambiguousLimit: (value: string, small: number, large: number) =>
		`${value} could mean ${small} or ${large}. Write it without the thousands mark, or set Number Format.`,
	limitNotANumber: (value: string) => `A limit must be a number, and ${value} is not.`,
	noActionInForm: 'Add an action under Actions, and name it.',
	limitWithoutField: 'A limit needs an amount field.',
	fieldWithoutLimit: 'An amount field needs a limit.',
	allowsAll: 'An allow rule needs a condition, or it would lift every limit.',
	noComparison: 'Pick a comparison from the list.',
	noActionInSheet: 'No row declares an action.',
	noEffect: (action: string) => `No row gives "${action}" an effect.`,
	rowWithoutAction: 'It names no action.',
	ruleWithoutAction: 'The rule names no action. Write * for every action.',
	rowsDisagree: (action: string, before: string, now: string) =>
		`An earlier row gives "${action}" another value: ${before}, not ${now}.`,
	strayCell: (column: string) => `Nothing in this row uses its "${column}".`,
	unknownColumn: (header: string) =>
		`"${header}" is not a column of a policy. Correct its header, or start it with # to have it ignored.`,
	noHeader: 'Its column has no header.',
};
