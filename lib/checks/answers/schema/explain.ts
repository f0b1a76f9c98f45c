import type { ErrorObject } from 'ajv';
import type { Sentences } from '../../../core/languages';
import type { ContractError } from '../../../core/types/answer-verdict';
import { pathText, quote } from '../check';
import { NOT_BLANK } from './from-fields';

function complaint({ keyword, params, schema }: ErrorObject, say: Sentences['answers']): string {
	if ('missingProperty' in params) return say.isMissing;
	if ('comparison' in params) return say.mustBe(`${params.comparison} ${params.limit}`);
	switch (keyword) {
		case 'additionalProperties':
		case 'unevaluatedProperties':
		case 'false schema':
			return say.isNotAllowed;
		case 'type':
			return say.mustBeOfType([schema].flat().join(' | '));
		case 'format':
			return say.mustBeValid(schema === 'date' ? 'date (YYYY-MM-DD)' : String(schema));
		case 'enum':
			return say.mustBeOneOf(quote(schema));
		case 'const':
			return say.mustBe(quote(schema));
		default:
			return schema === NOT_BLANK ? say.isBlank : say.breaksRule(`${keyword}: ${quote(schema)}`);
	}
}

/** Names the field and the rule, and never quotes the value, which may be one that is masked. */
export function explain(error: ErrorObject, say: Sentences['answers']): ContractError {
	const steps = error.instancePath
		.split('/')
		.slice(1)
		.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
	const params = error.params as Record<string, string | undefined>;
	const key = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
	const field = pathText(key === undefined ? steps : [...steps, key]);
	const subject = field ? `"${field}"` : say.theAnswer;
	return { field, rule: error.keyword, message: `${subject} ${complaint(error, say)}` };
}
