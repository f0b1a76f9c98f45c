// What Enforced Selection finds.

export type SelectionOutcome = 'invalid' | 'selected';

export type SelectionSignal =
	| 'on_list'
	| 'fallback'
	| 'listed'
	| 'not_on_list'
	| 'no_answer'
	| 'answer_too_long'
	| 'ambiguous_choice'
	| 'too_many_choices'
	| 'too_few_choices'
	| 'nothing_fits'
	| 'no_list'
	| 'no_request'
	| 'prompt_too_long'
	| 'model_failed';

/** Trimmed text, or a number or checkbox where the source has types. An empty cell is ''. */
export type Cell = string | number | boolean;

export interface Choice {
	value: string;
	description?: string;
	/** Other answers that select it. */
	aliases?: string[];
	/** The segments that may have it. Without any, everyone may. */
	segments?: string[];
	/** False takes it off the list. `parseChoices` leaves such rows out. */
	enabled?: boolean;
	/** The row's other columns, by their headers. */
	columns?: Record<string, Cell>;
}

export interface SelectionDetails {
	/** The selected row, or the first of several. Only on `selected`. */
	choice?: Choice;
	choices?: Choice[];
	/** What was answered, shortened. */
	answer?: string;
	/** Whether the selection is the fallback, and not what was answered. */
	fallback?: boolean;
	/** How often the model was asked. */
	attempts?: number;
	/** Of a list that was loaded from a sheet or a file. */
	listVersion?: string;
}
