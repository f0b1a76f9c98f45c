import { fold } from '../../core/text/fold';
import type { Judgement } from '../../core/types/verdict';
import type { Cell } from '../../sources/tables/grid';
import { readYesNo } from '../../sources/tables/yes-no';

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

export type Choices = readonly (Choice | string)[];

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
}

export type Selection = Judgement<'invalid' | 'selected', SelectionDetails>;

export function toChoice(entry: Choice | string): Choice {
	return typeof entry === 'object' ? entry : { value: String(entry) };
}

export function namesOf({ value, aliases = [] }: Choice): string[] {
	return [value, ...aliases].map(String);
}

/** Answers with the same key are the same answer. Models like to typeset hyphens and apostrophes. */
export function keyOf(text: string): string {
	return fold(text)
		.replace(/[‐-–−]/g, '-')
		.replace(/[‘’]/g, "'");
}

export function isOffered({ enabled, segments }: Choice, segment = ''): boolean {
	// A caller's rows may come straight from a database, with 0, null or "no" for false.
	if (enabled !== undefined && enabled !== true && readYesNo(enabled) !== true) return false;
	return !segments?.length || segments.some((one) => fold(one) === fold(segment));
}

export function offered(choices: Choices, segment?: string): Choice[] {
	return choices.map(toChoice).filter((choice) => isOffered(choice, segment));
}
