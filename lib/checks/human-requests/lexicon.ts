import { SAY } from '../../core/languages';
import type { Role } from '../../core/languages/en/request-roles';
import { fold } from '../../core/text/fold';
import { oneSlipApart } from '../../core/text/one-slip';
import { MAX_WORD_LENGTH } from './limits';

/** Only words that carry a request are repaired, and short ones are too close to other words. */
const SHORTEST_REPAIRED: Partial<Record<Role, number>> = {
	talk: 4,
	help: 4,
	talking: 7,
	human: 5,
	agent: 5,
	person: 6,
	someone: 6,
	desk: 6,
	title: 7,
	summon: 7,
	pass: 7,
	want: 6,
};
const GLUED_ROLES: readonly (Role | undefined)[] = ['filler', 'with', 'me', 'i', 'real', 'please'];

function expand(phrase: string): string[] {
	return phrase
		.split(' ')
		.reduce(
			(starts, choice) =>
				starts.flatMap((start) => choice.split('|').map((word) => `${start} ${word}`.trim())),
			[''],
		);
}

function withoutOneLetter(word: string): string[] {
	return Array.from(word, (_letter, at) => word.slice(0, at) + word.slice(at + 1));
}

/** A slip at the first letter more often makes another word, so fewer kinds count there. */
function isSlipOf(typed: string, word: string): boolean {
	if (!oneSlipApart(typed, word)) return false;
	if (typed[0] === word[0]) return true;
	const isSwap = typed[0] === word[1] && typed[1] === word[0] && typed.slice(2) === word.slice(2);
	return isSwap || (typed.length !== word.length && word.length >= 6);
}

/** The three languages in one table, since customers mix them and nobody says which is coming. */
export class Lexicon {
	private readonly roles = new Map<string, Role>();
	private readonly phraseStarts = new Set<string>();
	private readonly words = new Set<string>();
	private readonly repairable = new Map<string, string[]>();

	constructor() {
		for (const [role, list] of Object.values(SAY).flatMap(({ humanRequests }) =>
			Object.entries(humanRequests),
		)) {
			for (const phrase of list.split(',').map(fold).flatMap(expand)) {
				this.add(phrase, role as Role);
			}
		}
	}

	knows(word: string): boolean {
		return this.words.has(word);
	}

	/** The longest phrase that starts at `from`. */
	match(words: readonly string[], from: number): { role: Role; length: number } {
		let found = { role: 'other' as Role, length: 1 };
		let phrase = words[from] ?? '';
		for (let length = 1; ; length++) {
			const role = this.roles.get(phrase);
			if (role) found = { role, length };
			if (!this.phraseStarts.has(phrase) || from + length >= words.length) return found;
			phrase += ` ${words[from + length]}`;
		}
	}

	/** What was meant by a word that is drawn out, mistyped or run into its neighbour. */
	repair(typed: string): string[] {
		if (this.words.has(typed)) return [typed];
		const single = typed.replace(/(.)\1+/g, '$1');
		const double = typed.replace(/(.)\1{2,}/g, '$1$1');
		if (double.length > MAX_WORD_LENGTH) return [typed];
		const known = [double, single].find((word) => this.words.has(word));
		if (known) return [known];
		const meant = [double, ...withoutOneLetter(double)]
			.flatMap((key) => this.repairable.get(key) ?? [])
			.find((word) => isSlipOf(double, word));
		return this.unglue(double) ?? [meant ?? typed];
	}

	private unglue(typed: string): string[] | undefined {
		for (let at = 1; at < typed.length; at++) {
			const [left, right] = [typed.slice(0, at), typed.slice(at)];
			const joins = (word: string, small: string): boolean =>
				!!this.repairable.get(word)?.includes(word) &&
				(small.length > 1 || (small === 'a' && small === left)) &&
				GLUED_ROLES.includes(this.roles.get(small));
			if (joins(left, right) || joins(right, left)) return [left, right];
		}
		return undefined;
	}

	private add(phrase: string, role: Role): void {
		if (!this.roles.has(phrase)) this.roles.set(phrase, role);
		const words = phrase.split(' ');
		for (const [at, word] of words.entries()) {
			this.words.add(word);
			if (at > 0) this.phraseStarts.add(words.slice(0, at).join(' '));
			const carries = words.length === 1 || role === 'desk';
			if (!carries || word.length < (SHORTEST_REPAIRED[role] ?? Infinity)) continue;
			for (const key of [word, ...withoutOneLetter(word)]) {
				this.repairable.set(key, [...(this.repairable.get(key) ?? []), word]);
			}
		}
	}
}
