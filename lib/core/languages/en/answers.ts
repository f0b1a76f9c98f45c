export const answers = {
	noAnswer: 'The agent gave no answer.',
	answerMissing: 'The item holds no answer to check. See what the Answer setting points to.',
	feedbackOpening: 'Your last answer was not accepted. Answer again in full, and mend this:',
	retriesUsed: (used: number, allowed: number) => `Retries used: ${used} of ${allowed}.`,
	customerMessage: "I want to be sure this is right, so I'm asking someone on our team to check.",
	json: {
		none: 'The answer holds no JSON.',
		truncated: "The answer's JSON is cut off.",
		malformed: "The answer's JSON is not well formed.",
		ambiguous: 'The answer holds two different JSON values, or gives one field twice.',
		inexact_number: 'The answer holds a number too long to keep exactly; it should be text.',
		too_large: 'The answer is too large or too deeply nested to check.',
	},
	contractMet: 'The answer meets the contract.',
	contractBroken: (errors: string) => `The answer breaks the contract: ${errors}.`,
	contractAdvice: 'Give exactly one complete answer in the format asked for. Invent no values.',
	theAnswer: 'the answer',
	isMissing: 'is missing',
	isBlank: 'is empty',
	isNotAllowed: 'is not allowed',
	mustBe: (what: string) => `must be ${what}`,
	mustBeOfType: (type: string) => `must be of type ${type}`,
	mustBeValid: (format: string) => `must be a valid ${format}`,
	mustBeOneOf: (values: string) => `must be one of ${values}`,
	breaksRule: (rule: string) => `breaks the rule ${rule}`,
	singlePass: 'There is only one pass, and one pass is no agreement.',
	passMissing: (number: number) => `Pass ${number} is missing, so there is no agreement.`,
	passUnreadable: (number: number, problem: string) =>
		`Pass ${number} cannot be compared. ${problem}`,
	inNoPass: (fields: string) => `No pass gives ${fields}.`,
	passesAgree: (count: number) => `All ${count} passes agree.`,
	passesDisagree: (fields: string) => `The passes disagree on ${fields}.`,
	agreementAdvice: (fields: string) =>
		`Independent readings disagreed on ${fields}. Read the source again.`,
	stepsProven: (tools: string) => `Tools that ran: ${tools}.`,
	stepNotCalled: (tools: string) => `Required, but never called: ${tools}.`,
	stepEnded: {
		denied: (tool: string) => `The call to ${tool} was refused, so it did not run.`,
		failed: (tool: string) => `The call to ${tool} ended in an error, or gave no result.`,
		pending: (tool: string) => `The call to ${tool} still waits for approval.`,
		started: (tool: string) => `The call to ${tool} began, but its end was not recorded.`,
	},
	gap: {
		steps_off: (tools: string) =>
			`Nothing shows that ${tools} ran, as the agent's steps were not found. Turn on "Return Intermediate Steps" in the AI Agent's options.`,
		log_not_found: (tools: string) =>
			`Nothing shows that ${tools} ran, as Tool Guard's log has no entry for this request. Put a guard, such as Conversation Gate, before the agent, so that both see the same request.`,
	},
	stepAdvice: 'Call what is missing before you answer. Do not repeat an action that already ran.',
	figuresSupported: (count: number) => `No figure lacks a source (${count} checked).`,
	replySupported: 'The reply has support in its sources.',
	promiseMade: (sentence: string) =>
		`The agent promised that a person would follow up: ${sentence}.`,
	faults: {
		debris: (sentences: string) => `Not meant for a customer: ${sentences}.`,
		wrong_language: (sentences: string) =>
			`In a language that the customer did not use: ${sentences}.`,
		unproven_deed: (sentences: string) => `No tool did what this says was done: ${sentences}.`,
		empty_promise: (sentences: string) =>
			`Nobody has been told to keep this promise: ${sentences}.`,
		unsupported_figure: (sentences: string, figures: string) =>
			`No source gives ${figures}, in ${sentences}.`,
		wrong_day: (sentences: string, days: string) =>
			`The day ${days} does not fit the date, in ${sentences}.`,
		unsupported_claim: (sentences: string) => `No source says this: ${sentences}.`,
	},
	advice: {
		debris: 'Write only the message for the customer. Call a tool; never write the call out.',
		wrong_language: "Answer in the customer's language.",
		unproven_deed: 'Say that something is done only after a tool has done it.',
		empty_promise:
			'Promise no colleague and no later reply. Answer now, or say that you do not know.',
		unsupported_figure: 'State only figures and links that your sources give.',
		wrong_day: 'Give the date as your source does, with no name for the day.',
		unsupported_claim: 'Keep to what your sources say, or say that you do not know.',
	},
	notRetried: (tools: string) => `The agent was not asked again, as it might repeat ${tools}.`,
	judgeFailed: (cause: string) => `The judge gave no ruling: ${cause}`,
	criteriaMet: 'The evaluator finds the criteria met.',
	criteriaNotMet: 'The evaluator finds the criteria not met.',
	evaluatorFailed: (cause: string) => `The evaluator gave no ruling: ${cause}`,
	rulingUnreadable: 'its reply was not the JSON asked for.',
	tooMuchToEvaluate: (limit: number) => `the answer and its sources exceed ${limit} characters.`,
};
