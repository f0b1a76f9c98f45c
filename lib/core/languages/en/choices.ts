import { quoted } from '../../text/phrasing';

export const choices = {
	selected: (values: string[]) => `Selected from the list: ${quoted(values)}.`,
	listed: (count: number) => `Choices on the list: ${count}.`,
	notOnList: (answer: string) => `The answer "${answer}" is not on the list of allowed choices.`,
	negated: (answer: string) =>
		`The answer "${answer}" holds a negation, and is not on the list of allowed choices.`,
	unknownLabel: (answer: string, label: string) =>
		`The answer "${answer}" puts "${label}" before a choice, which may reject it. If it is only a label, add it under Answer Labels.`,
	ambiguous: (answer: string, values: string[]) =>
		`The answer "${answer}" fits more than one row: ${quoted(values)}.`,
	noAnswer: () => 'The answer names no choice.',
	tooMany: (count: number, max: number) =>
		`The answer names ${count} choices; the maximum is ${max}.`,
	tooFew: (count: number, min: number) =>
		`The answer names only ${count} of the ${min} choices required.`,
	tooLong: (length: number, limit: number) =>
		`The answer has ${length} characters; the limit is ${limit}.`,
	noChoices: (segment?: string) =>
		segment
			? `The list has no enabled choice for the segment "${segment}".`
			: 'The list has no enabled choice for this request.',
	noList: (cause: string) =>
		`The list of choices could not be read, so nothing was selected. ${cause}`,
	usedFallback: (value: string) => `The fallback "${value}" was used.`,
	badFallback: (value: string) =>
		`The fallback "${value}" is not a valid selection from the list, and cannot be used.`,
	noRequest: () => 'There is no text to choose for.',
	nothingFits: () => 'The model found that no choice on the list fits.',
	modelFailed: (cause: string) => `The model gave no answer (${cause}).`,
	longPrompt: (length: number, limit: number) =>
		`The list or the text has ${length} characters; the limit for a model is ${limit}.`,
	clash: (name: string, first: string, second: string) =>
		`The answer "${name}" would match both ${first} and ${second}.`,
	longChoice: (row: string, limit: number) =>
		`A choice or alias in ${row} is longer than the limit of ${limit} characters.`,
	noNamingColumn: (headers: string[]) =>
		`No column names each row. Pick one under Choice Column: ${quoted(headers)}.`,
	otherColumn: (headers: string[]) =>
		`If another column names the rows, pick it under Choice Column: ${quoted(headers)}.`,
	guessedColumn: (header: string) =>
		`"${header}" was taken as the header of the choices. Pick it under Choice Column, or turn off Has Header Row if it is a choice.`,
};
