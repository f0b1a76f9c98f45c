import { SAY } from '../../../core/languages';
import { hiddenKeyTest } from '../../../core/privacy/mask';
import { fold } from '../../../core/text/fold';
import { inWords } from '../../../core/text/in-words';
import type { Matter, NewCase } from '../../../core/types/case';
import { readAmount, shareCurrency } from '../../../core/values/amount';
import { type FieldPath, readPath, withValueAt } from '../../../core/values/field-path';
import type { Fields } from '../../../core/values/json';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { yesOrNoWord } from '../../../core/values/yes-no';
import { maskedArguments } from '../account/masking';
import { MAX_EDITABLE_ARGUMENTS } from '../limits';

/** One argument of a proposed action, as a reviewer sees it. */
export interface ShownArgument {
	path: FieldPath;
	label: string;
	text: string;
	editable: boolean;
}

export function shownArguments(matter: Matter, args = matter.proposal?.args): ShownArgument[] {
	const isHidden = hiddenKeyTest(matter.maskedFields);
	return [...leavesOf(maskedArguments(matter, args))].map(({ path, value }, index) => ({
		path,
		label: path.join('.'),
		text: textOf(value),
		editable:
			index < MAX_EDITABLE_ARGUMENTS &&
			(typeof value !== 'object' || value === null) &&
			!path.some(isHidden) &&
			!matter.fixed?.fields.includes(path.join('.')) &&
			value === readPath(args, path),
	}));
}

/** Whether `args` differ from the proposal in a value that the write would take from elsewhere. */
export function fixedArgumentChanged({ fixed, proposal }: Matter, args: Fields): boolean {
	return [...leavesOf(proposal?.args)].some(
		({ path, value }) =>
			fixed?.fields.includes(path.join('.')) && textOf(readPath(args, path)) !== textOf(value),
	);
}

function withPlainBreaks(text: string): string {
	return text.replace(/\r\n?/g, '\n');
}

/** The proposal's arguments with what the reviewer typed, by position. Each keeps its type. */
export function applyEdits(
	{ matter, language }: Pick<NewCase, 'matter' | 'language'>,
	typedAt: (position: number) => string | undefined,
): { args?: Fields } | { problem: string } {
	if (!matter.proposal) return {};
	const { problems } = SAY[language].cases;
	const { currency } = matter.proposal;
	let { args } = matter.proposal;
	for (const [position, shown] of shownArguments(matter).entries()) {
		const typed = shown.editable ? typedAt(position) : undefined;
		if (typed === undefined || withPlainBreaks(typed) === withPlainBreaks(shown.text)) continue;
		const before = readPath(args, shown.path);
		let value: unknown = withPlainBreaks(typed);
		if (typeof before === 'number') {
			// The reviewer need not write numbers as the workflow does, so "1.234" is never guessed.
			const amount = readAmount(typed);
			const isForeign = currency && !shareCurrency([typed, `0 ${currency}`]);
			if (amount.kind !== 'number' || isForeign)
				return { problem: problems.notANumber(inWords(shown.path), typed) };
			value = amount.value;
		} else if (typeof before === 'boolean') {
			value = yesOrNoWord(fold(typed));
			if (value === undefined) return { problem: problems.notTrueOrFalse(inWords(shown.path)) };
		}
		args = withValueAt(args, shown.path, value) as Fields;
	}
	return { args };
}
