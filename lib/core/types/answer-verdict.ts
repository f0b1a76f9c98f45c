// What Answer Check finds.
import type { FieldPath } from '../values/field-path';
import type { Fields } from '../values/json';

export type AnswerOutcome = 'fail' | 'retry' | 'pass';

export type ReplyFault =
	| 'debris'
	| 'wrong_language'
	| 'unproven_deed'
	| 'empty_promise'
	| 'unsupported_figure'
	| 'wrong_day'
	| 'unsupported_claim';

export type AnswerSignal =
	| ReplyFault
	| 'checks_passed'
	| 'no_answer'
	| 'answer_too_large'
	| 'reply_supported'
	| 'judge_failed'
	| 'figures_supported'
	| 'contract_met'
	| 'broken_contract'
	| 'steps_proven'
	| 'step_not_proven'
	| 'steps_missing'
	| 'passes_agree'
	| 'disagreement'
	| 'single_pass'
	| 'criteria_met'
	| 'criteria_not_met'
	| 'evaluator_failed';

export interface Finding {
	signal: ReplyFault;
	/** The sentence that failed. */
	sentence: string;
	/** The figure or the day in it. */
	figure?: string;
}

export interface ReplyDetails {
	/** The share of its statements' words that the sources hold, from 0 to 1. */
	support: number;
	/** What to send: the reply without the model's reasoning. Data has none. */
	text?: string;
	findings?: Finding[];
	/** The figures and links that have no source. */
	unsupported?: string[];
	/** The sentence that promises a person, where no tool has reached one. */
	promise?: string;
	/** The judge was asked. */
	judged?: true;
}

export interface FigureDetails {
	figures: number;
	unsupported?: string[];
}

export interface StepDetails {
	toolsRan: string[];
	toolsMissing?: string[];
}

export type JsonProblem =
	'none' | 'truncated' | 'malformed' | 'ambiguous' | 'inexact_number' | 'too_large';

export interface ContractError {
	/** Such as `lines[0].price`. Empty for the answer as a whole. */
	field: string;
	/** The JSON Schema keyword that was broken. */
	rule: string;
	message: string;
}

export interface ContractDetails {
	/** The data that met the contract. A failure has none. */
	value?: unknown;
	errors?: ContractError[];
	problem?: JsonProblem;
	/** On a failure: the schema as JSON text, by which a person's repair is checked. */
	contract?: string;
}

export interface AgreementDetails {
	passes: number;
	/** Each pass's value stands under the field's own name, so that masking finds it. */
	disagreements?: { field: string; values: Fields[] }[];
}

/** What the checks that ran have found, together. */
export type CheckDetails = Partial<
	ReplyDetails & FigureDetails & StepDetails & ContractDetails & AgreementDetails
> & { feedback?: string };

export interface AnswerDetails extends CheckDetails {
	checks: { check: string; outcome: 'fail' | 'pass'; signal: AnswerSignal }[];
	retries: number;
	/** The answer that was not sent. */
	heldBack?: string;
	/** Where a person's repair of a broken contract goes on the item. */
	outputPath?: FieldPath;
}
