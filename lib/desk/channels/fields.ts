// What every channel says of a case, and how that is cut to fit.
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { type ShownCase, sixFields, titleOf } from '../../records/cases/account/display';
import type { Notice } from '../../records/cases/notices/notice';

const SHORTEST_LINE = 40;

export interface Field {
	label: string;
	text: string;
	recorded: boolean;
}

/** The last turns, if there are any, and then the six fields. */
export function fieldsOf(one: ShownCase, { language, turns = [] }: Notice): Field[] {
	const say = SAY[language].channels;
	const text = turns.map((turn) => `${say.speakers[turn.role]}: ${turn.text}`).join('\n');
	const before = text ? [{ label: say.lastTurns, text, recorded: true }] : [];
	return [...before, ...sixFields(one, language)];
}

/** Cuts the longest texts first, so that a long question never pushes out why the agent stopped. */
export function fitTogether(
	texts: string[],
	budget: number,
	language: Language,
	longest = Infinity,
): string[] {
	let left = budget;
	let limit = longest;
	const lengths = texts.map((text) => text.length).sort((a, b) => a - b);
	for (const [index, length] of lengths.entries()) {
		const share = Math.floor(left / (texts.length - index));
		if (length > share) {
			limit = Math.min(limit, share);
			break;
		}
		left -= length;
	}
	return texts.map((text) => shorten(text, limit, SAY[language].cases.cut));
}

/** A line for each case, in about `budget` characters. The last one counts those left out. */
export function caseLines({ cases, language }: Notice, budget = Infinity): string[] {
	const shown = cases.slice(0, Math.floor(budget / SHORTEST_LINE));
	const width = Math.floor(budget / shown.length) - 1;
	const lines = shown.map((one, at) => shorten(`${at + 1}. ${titleOf(one, language)}`, width));
	const hidden = cases.length - shown.length;
	return hidden > 0 ? [...lines, SAY[language].channels.moreCases(hidden)] : lines;
}
