// What zod found wrong with a policy's shape, in our own words.
import type { ZodIssue } from 'zod';
import { type Explanation, Mistake, PolicyError } from './policy-error';
import { show } from './show';

const TYPES = new Map(
	Object.entries({
		string: 'text',
		number: 'number',
		integer: 'integer',
		boolean: 'boolean',
		array: 'list',
		object: 'object',
	} as const),
);

function explanationOf(issue: ZodIssue): Explanation {
	const key = String(issue.path.at(-1) ?? 'actions');
	switch (issue.code) {
		case 'unrecognized_keys':
			return (say) => say.unknownKeys(issue.keys.map((one) => `'${one}'`).join(', '));
		case 'invalid_type':
			if (issue.received === 'undefined') return (say) => say.missingKey(key);
			return (say) => say.wrongType(say.needs[TYPES.get(issue.expected) ?? 'value']);
		case 'invalid_enum_value':
			return (say) => say.notOneOf(show(issue.received), issue.options.join(', '));
		case 'too_small':
			return (say) => (issue.type === 'number' ? say.atLeast(Number(issue.minimum)) : say.empty);
		case 'too_big':
			if (issue.type === 'string') return (say) => say.tooLong(Number(issue.maximum));
			return (say) =>
				(issue.type === 'array' ? say.tooManyEntries : say.atMost)(Number(issue.maximum));
		case 'not_finite':
			return (say) => say.wrongType(say.needs.number);
		default:
			return (say) => say.wrongType(say.needs[key === 'action' ? 'text' : 'value']);
	}
}

/** A misspelt key also shows up as a missing one. The spelling is the better thing to report. */
export function errorOfIssues(issues: ZodIssue[]): PolicyError {
	const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
	const explanation: Explanation = issue ? explanationOf(issue) : (say) => say.notAnObject;
	return new PolicyError(issue?.path ?? [], new Mistake(explanation));
}
