// The words by which a case is found. A number is found however it was written, and an amount by its value.
import { fold } from '../../../core/text/fold';
import { inWords } from '../../../core/text/in-words';
import type { Case } from '../../../core/types/case';
import { readAmount } from '../../../core/values/amount';
import { currenciesOf } from '../../../core/values/currency';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { phoneKey } from '../../../core/values/phone';
import { maskedArguments, maskedHistory, maskedText } from '../account/masking';
import type { HistoryEntry } from '../history';

const MAX_SEARCH_TEXT = 20_000;
const MAX_SEARCH_WORDS = 8;
const MAX_QUERY_LENGTH = 400;
/** Fewer digits than these are no phone or document number. */
const SPREAD_NUMBER = /\d(?:[ ()./-]{0,2}\d){6,19}/g;
const NUMBER = /\d(?:[\d.,]{0,20}\d)?/g;
const MONEY = /^(\D{1,5})(\d[\d.,]*)$/;

function amountsIn(written: string): string[] {
	const read = readAmount(written);
	const values =
		read.kind === 'number' ? [read.value] : read.kind === 'ambiguous' ? read.readings : [];
	return values.map((value) => `=${value}=`);
}

export function searchTextOf(one: Case, history: readonly HistoryEntry[]): string {
	const { id, brief, matter, decision, conversationId } = one;
	const approved = decision?.args && maskedArguments(matter, decision.args);
	const text = fold(
		[
			conversationId,
			phoneKey(conversationId),
			matter.proposal && inWords(matter.proposal.action),
			maskedText(matter, decision?.reply),
			...leavesOf(approved).map(({ value }) => textOf(value)),
			...maskedHistory(matter, history).flatMap((entry) => [entry.by, entry.text]),
			...Object.values(brief),
		]
			.filter(Boolean)
			.join(' | '),
	);
	const amounts = (text.match(NUMBER) ?? []).flatMap(amountsIn);
	const joined = (text.match(SPREAD_NUMBER) ?? []).map((number) => number.replace(/\D/g, ''));
	const kept = (words: string[]): string =>
		[...new Set(words)].join(' ').slice(0, MAX_SEARCH_TEXT).toWellFormed();
	return `${id} ${kept(text.split(' '))} ${kept([...amounts, ...joined])}`;
}

function isCurrencyMark(word: string | undefined): boolean {
	// Three letters are more often a word than a code: "all", "top".
	return word !== undefined && /\p{Sc}|^(brl|usd|eur|gbp)$/u.test(word) && !!currenciesOf(word);
}

/** For each word of a query, the spellings of which one must occur. */
export function soughtIn(query: string): string[][] {
	const words = fold(query.slice(0, MAX_QUERY_LENGTH)).split(' ').filter(Boolean);
	const sought = words.flatMap((word, at): string[][] => {
		if (isCurrencyMark(word) && /^\d/.test(words[at + 1] ?? '')) return [];
		const [, mark, number = word] = MONEY.exec(word) ?? [];
		const isMoney = isCurrencyMark(mark ?? words[at - 1]);
		if (isMoney && amountsIn(number).length > 0) return [amountsIn(number)];
		if (!/^[\d()+./,-]+$/.test(word)) return [[word]];
		const digits = word.replace(/\D/g, '');
		const isPhonePart = digits.length > 0 && (digits.length > 6 || /[()+]/.test(word));
		return [[word, ...amountsIn(word), ...(isPhonePart ? [digits] : [])]];
	});
	return sought.slice(0, MAX_SEARCH_WORDS);
}
