import type { Role } from '../../core/languages/en/request-roles';
import { fold } from '../../core/text/fold';
import { lazily } from '../../core/values/lazily';
import { Lexicon } from './lexicon';

const STAFF: readonly (Role | undefined)[] = ['human', 'agent', 'title', 'desk'];
const ANYONE: readonly (Role | undefined)[] = [...STAFF, 'person', 'someone'];

/** "3 - Operator", as typed from a menu. */
const MENU_NUMBER = /^\s*\d{1,2}\s*[-–—.):]/;
const TITLE_STOP = /(?<=\b(?:mrs?|ms|dra?|sra?))\./gi;
/** In Portuguese an article shows a name that was typed without its capital. */
const BEFORE_NAME = /^(?:com|c) [ao]$/;

const lexicon = lazily(() => new Lexicon());

export function wordsOf(text: string): string[] {
	return fold(text.replace(/['’`´]/g, '')).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What two neighbours are together: a "real person" is a human and a "virtual agent" a bot. */
function merged(first: Role | undefined, second: Role): Role | undefined {
	const pair = (one: Role, others: readonly (Role | undefined)[]): boolean =>
		(first === one && others.includes(second)) || (second === one && others.includes(first));
	if (pair('virtual', [...STAFF, 'bot'])) return 'bot';
	if (pair('real', ANYONE) || pair('human', ANYONE)) return 'human';
	if (pair('service', ['human'])) return 'human';
	if (first === 'desk' && ANYONE.includes(second)) return second === 'title' ? 'desk' : 'human';
	if (pair('someone', ['person'])) return 'person';
	return first === second && second !== 'other' && second !== 'not' ? first : undefined;
}

/** Each clause as the roles of its words: "can I speak to a live agent" is "i talk with human". */
export function readClauses(text: string): Role[][] {
	const known = lexicon();
	return text
		.replace(MENU_NUMBER, '')
		.replace(TITLE_STOP, '')
		.split(/[.,;:!?¿¡()\n…]+/)
		.flatMap((part) => {
			const capitalised = new Set(part.match(/(?<= )\p{Lu}\p{Ll}+/gu)?.flatMap(wordsOf));
			const words = wordsOf(part).flatMap((word) => known.repair(word));
			let clause: Role[] = [];
			const clauses = [clause];
			const isName = (at: number, word = words[at] ?? ''): boolean =>
				/(?:(?:talk|me pass|pass me) with|request)$/.test(clause.slice(-3).join(' ')) &&
				!known.knows(word) &&
				(capitalised.has(word) || BEFORE_NAME.test(words.slice(Math.max(0, at - 2), at).join(' ')));
			for (let at = 0; at < words.length;) {
				const { role: listed, length } = known.match(words, at);
				const role = listed === 'other' && isName(at) ? 'name' : listed;
				at += length;
				if (role === 'but') clauses.push((clause = []));
				if (role === 'but' || role === 'filler') continue;
				if (clause.at(-1) === 'be' && !(STAFF.includes(role) && clause.includes('want')))
					clause.pop();
				const both = merged(clause.at(-1), role);
				if (both) clause.pop();
				clause.push(both ?? role);
			}
			return clauses
				.map((roles) => (roles.at(-1) === 'be' ? roles.slice(0, -1) : roles))
				.map((roles) => roles.map((role) => (role === 'service' ? 'other' : role)))
				.filter((roles) => roles.length > 0);
		});
}
