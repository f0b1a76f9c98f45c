import { SAY } from '../../core/languages';
import { afterThinking } from '../../core/text/after-thinking';
import type { AgreementDetails, AnswerSignal } from '../../core/types/answer-verdict';
import { type FieldPath, parsePath, readPath } from '../../core/values/field-path';
import { isFields } from '../../core/values/json';
import { type CheckOptions, type CheckResult, listOf, pathText, quote } from './check';
import type { JsonSearch } from './find-json';
import { MAX_LISTED_PROBLEMS } from './limits';
import { isNoAnswer, readAnswer } from './read-answer';
import { sameValue } from './same-value';

export interface AgreementOptions extends CheckOptions {
	/** The fields that matter, such as `total` or `lines[].price`. By default, all of them. */
	fields?: readonly string[];
}

interface Difference {
	path: FieldPath;
	values: unknown[];
}

const inside = (values: unknown[], key: string): unknown[] =>
	values.map((value) => readPath(value, [key]));

function* differences(
	values: unknown[],
	path: FieldPath,
	options: CheckOptions,
): Generator<Difference> {
	const [first] = values;
	const alike = Array.isArray(first)
		? values.every((value) => Array.isArray(value) && value.length === first.length)
		: values.every(isFields);
	if (alike) {
		for (const key of new Set(values.flatMap((value) => Object.keys(value as object)))) {
			yield* differences(inside(values, key), [...path, key], options);
		}
	} else if (values.some((a, at) => values.slice(at + 1).some((b) => !sameValue(a, b, options)))) {
		yield { path, values };
	}
}

/** `parts` are a field's name split at each `[]`. Yields the values of each place that it names. */
function* placesOf(
	values: unknown[],
	parts: FieldPath[],
	walked: FieldPath = [],
): Generator<Difference> {
	const [part = [], ...rest] = parts;
	const here = { path: [...walked, ...part], values: values.map((one) => readPath(one, part)) };
	const lists = here.values.filter((value): value is unknown[] => Array.isArray(value));
	const length = lists[0]?.length ?? 0;
	const alike = lists.length === values.length && lists.every((list) => list.length === length);
	if (rest.length === 0 || !alike) {
		yield here;
		return;
	}
	for (let at = 0; at < length; at++) {
		yield* placesOf(inside(lists, String(at)), rest, [...here.path, String(at)]);
	}
}

/** Amid words, a list without a text or a field is a citation or a check box: "Yes [1]". */
function isCitation(value: unknown, text: string): boolean {
	const hasWords = /\p{L}/u.test(text.replace(/```json|true|false|null/gi, ''));
	return Array.isArray(value) && !JSON.stringify(value).includes('"') && hasWords;
}

function readPass(pass: unknown, wholeAnswer: boolean): JsonSearch {
	if (isNoAnswer(pass)) return { found: false, problem: 'none' };
	const search = readAnswer(pass);
	if (!wholeAnswer || typeof pass !== 'string') return search;
	const text = afterThinking(pass) ?? '';
	const isProse = search.found ? isCitation(search.value, text) : search.problem === 'none';
	return isProse ? { found: true, value: text } : search;
}

/** Whether independent passes over the same task gave the same values. There is no majority vote. */
export function checkAgreement(
	passes: readonly unknown[],
	options: AgreementOptions = {},
): CheckResult<AgreementDetails> {
	const say = SAY[options.language ?? 'en'].answers;
	const fields = options.fields ?? [];
	const names = fields.map((name) => name.split(/\[\]\.?/).map(parsePath));
	const count = { passes: passes.length };
	const fail = (
		signal: AnswerSignal,
		reason: string,
		details = {},
	): CheckResult<AgreementDetails> => ({
		outcome: 'fail',
		signal,
		reason,
		details: { ...count, ...details },
	});
	if (passes.length < 2) return fail('single_pass', say.singlePass);

	const values: unknown[] = [];
	for (const [at, pass] of passes.entries()) {
		if (pass === undefined || pass === null) return fail('single_pass', say.passMissing(at + 1));
		const search = readPass(pass, fields.length === 0);
		if (!search.found) {
			const problem = isNoAnswer(pass) ? say.noAnswer : say.json[search.problem];
			const feedback = `${problem} ${say.contractAdvice}`;
			return fail('disagreement', say.passUnreadable(at + 1, problem), { feedback });
		}
		values.push(search.value);
	}

	const places = (names.length > 0 ? names : [[]]).flatMap((parts) => [...placesOf(values, parts)]);
	const absent = places.filter((place) => place.values.every((value) => value === undefined));
	if (absent.length > 0) {
		const reason = say.inNoPass(listOf(absent.map(({ path }) => `"${pathText(path)}"`)));
		return fail('disagreement', reason, { feedback: reason });
	}
	const found = places.flatMap((place) => [...differences(place.values, place.path, options)]);
	if (found.length === 0) {
		const reason = say.passesAgree(passes.length);
		return { outcome: 'pass', signal: 'passes_agree', reason, details: count };
	}

	const nameOf = ({ path }: Difference): string =>
		path.length > 0 ? `"${pathText(path)}"` : say.theAnswer;
	const shown = found.map((one) => `${nameOf(one)}: ${one.values.map(quote).join(' ≠ ')}`);
	return fail('disagreement', say.passesDisagree(listOf(shown, '; ')), {
		disagreements: found.slice(0, MAX_LISTED_PROBLEMS).map(({ path, values: each }) => ({
			field: pathText(path),
			values: each.map((value) => ({
				[path.findLast((step) => /\D/.test(step)) ?? 'answer']: value ?? null,
			})),
		})),
		// Without the values: a pass that is told the other's answer is no longer independent.
		feedback: say.agreementAdvice(listOf(found.map(nameOf))),
	});
}
