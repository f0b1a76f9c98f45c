import { fold } from '../../core/text/fold';
import type {
	Choice,
	SelectionDetails,
	SelectionOutcome,
	SelectionSignal,
} from '../../core/types/selection-verdict';
import type { Judgement } from '../../core/types/verdict';
import { readYesNo } from '../../core/values/yes-no';

export type Choices = readonly (Choice | string)[];

export type Selection = Judgement<SelectionOutcome, SelectionDetails, SelectionSignal>;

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
