import type { Role } from '../../core/languages/request-roles';
import { fold } from '../../core/text/fold';
import { Lexicon } from './lexicon';

const STAFF: readonly (Role | undefined)[] = ['human', 'agent', 'title', 'desk'];
const ANYONE: readonly (Role | undefined)[] = [...STAFF, 'person'];

let lexicon: Lexicon | undefined;

export function wordsOf(text: string): string[] {
	return fold(text.replace(/['’`´]/g, '')).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What two neighbours are together: a "real person" is a human and a "virtual agent" a bot. */
function merged(first: Role | undefined, second: Role): Role | undefined {
	const pair = (one: Role, others: readonly (Role | undefined)[]): boolean =>
		(first === one && others.includes(second)) || (second === one && others.includes(first));
	if (pair('virtual', [...STAFF, 'bot'])) return 'bot';
	if (pair('real', ANYONE) || pair('human', ANYONE)) return 'human';
	if (first === 'desk' && ANYONE.includes(second)) return second === 'title' ? 'desk' : 'human';
	return first === second && second !== 'other' && second !== 'not' ? first : undefined;
}

/** Each clause as the roles of its words: "can I speak to a live agent" is "i talk with human". */
export function readClauses(text: string): Role[][] {
	const known = (lexicon ??= new Lexicon());
	return text.split(/[.,;:!?¿¡()\n…]+/).flatMap((part) => {
		const words = wordsOf(part).flatMap((word) => known.repair(word));
		let clause: Role[] = [];
		const clauses = [clause];
		for (let at = 0; at < words.length;) {
			const { role, length } = known.match(words, at);
			at += length;
			if (role === 'but') clauses.push((clause = []));
			if (role === 'but' || role === 'filler') continue;
			const both = merged(clause.at(-1), role);
			if (both) clause.pop();
			clause.push(both ?? role);
		}
		return clauses.filter((roles) => roles.length > 0);
	});
}
