import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import type { ContractDetails } from '../../../core/types/answer-verdict';
import { isFields } from '../../../core/values/json';
import { textOf } from '../../../core/values/leaves';
import { type CheckResult, listOf } from '../check';
import type { JsonSearch } from '../find-json';
import { MAX_EXPLAINED_ERRORS, MAX_LISTED_PROBLEMS } from '../limits';
import { isNoAnswer, readAnswer } from '../read-answer';
import type { Draft } from './compile';
import { explain } from './explain';

export interface ContractOptions {
	language?: Language;
	/** For a schema without `$schema`. By default 2020-12, unless it uses draft 7's own forms. */
	draft?: Draft;
}

/** Most schemas pass any text, as their rules are about objects. So prose must be asked for. */
function asksForText(given: unknown): boolean {
	const schema: unknown = typeof given === 'string' ? JSON.parse(given) : given;
	if (!isFields(schema)) return false;
	return [schema.type].flat().includes('string') || 'enum' in schema || 'const' in schema;
}

function readOutput(output: unknown, schema: unknown): JsonSearch {
	const search = readAnswer(output);
	const isProse = !search.found && search.problem === 'none' && typeof output === 'string';
	return isProse && !isNoAnswer(output) && asksForText(schema)
		? { found: true, value: output.trim() }
		: search;
}

/** n8n's output parser asks a model to put its data under `output`, and some do so twice. */
function unwrapped(value: unknown): unknown {
	if (!isFields(value) || Object.keys(value).join() !== 'output') return value;
	const inner = readAnswer(value.output);
	return inner.found && typeof inner.value === 'object' && inner.value
		? unwrapped(inner.value)
		: value;
}

/** Whether a model's output, as text or already parsed, holds data that meets a JSON Schema. */
export async function checkContract(
	output: unknown,
	jsonSchema: unknown,
	{ language = 'en', draft }: ContractOptions = {},
): Promise<CheckResult<ContractDetails>> {
	const say = SAY[language].answers;
	const { compileSchema } = await import('./compile.js');
	const validate = compileSchema(jsonSchema, draft);
	const fail = (reason: string, details: ContractDetails): CheckResult<ContractDetails> => ({
		outcome: 'fail',
		signal: 'broken_contract',
		reason,
		details: {
			...details,
			contract: textOf(jsonSchema),
			feedback: `${reason} ${say.contractAdvice}`,
		},
	});

	const search = readOutput(output, jsonSchema);
	if (!search.found) return fail(say.json[search.problem], { problem: search.problem });
	const isOwnField = textOf(jsonSchema).includes('"output"');
	const inner = unwrapped(search.value);
	const isWrapped =
		inner !== search.value &&
		(!isOwnField || (validate(search.value)?.length !== 0 && validate(inner)?.length === 0));
	const value = isWrapped ? inner : search.value;
	const broken = validate(value);
	if (!broken) return fail(say.json.too_large, { problem: 'too_large' });
	if (broken.length > 0) {
		const errors = broken.slice(0, MAX_EXPLAINED_ERRORS).map((error) => explain(error, say));
		const messages = [...new Set(errors.map(({ message }) => message))];
		return fail(say.contractBroken(listOf(messages, '; ', broken.length - errors.length)), {
			errors: errors.slice(0, MAX_LISTED_PROBLEMS),
		});
	}
	const details = { value };
	return { outcome: 'pass', signal: 'contract_met', reason: say.contractMet, details };
}
