import type { Role } from '../../core/languages/en/request-roles';
import { readClauses, wordsOf } from './clauses';

// The patterns read roles, each followed by a space. Every repeat is bounded, so time is linear.
const STAFF = '(human|agent|title|desk) ';
/** Not "someone from my team". */
const SOMEONE = '(person|someone) (?!of my )';
const ANYONE = `(${STAFF}|${SOMEONE})`;
/** Not "the sales report". */
const STAFF_ITSELF = '((human|agent) |(title|desk) (?!other (?!me )))';
const FEW_WORDS = '((other|about|my|me|of|you) ){0,4}';
/** Not "I don't want to…", "I had to…" or "I will…". */
const MEANT = '(?<!(not|aside) ((want|with|of|me|talk|pass|you|help) ){0,4})';
/** Brazilians also put the "não" last. */
const NOT_TAKEN_BACK = '(?!not $)';

const REQUESTS = [
	`(?<!you )talk (me )?(${FEW_WORDS}with ((other|name|outsider) ){0,2}|of )?${ANYONE}`,
	`(?<!you )talk other ${STAFF}`,
	`pass (me )?with other of ${STAFF}`,
	`(want|help) (me )?(with |of )?talking (with )?${ANYONE}`,
	`summon (me )?(with ${STAFF}|${STAFF_ITSELF})`,
	`(summon me (with )?${SOMEONE}|summon ${SOMEONE}($|of ${STAFF}|(with )?(me )?help ))`,
	`pass (with )?(me )?((other ){0,2}with ${STAFF}|${STAFF_ITSELF})`,
	`(me pass |pass (with )?me )(with )?${SOMEONE}`,
	`^pass with ${SOMEONE}$`,
	`want (with |of )?(help (with |of )?)?human `,
	`want (with |of )?(help (with |of )?)?(agent|title|desk) ($|(with |other )?(me )?(help|talk) |not bot )`,
	`want (with |of )?(help of ${SOMEONE}|${SOMEONE}(of ${STAFF}|(with |other )?(i )?talk |not bot ))`,
	`want (with |of )?${SOMEONE}(with |other )?(me help |help me )`,
	`want (with )?(me help ${ANYONE}|help (other ){0,2}with human )`,
	`(?<=^|i |bot |^me )want (of )?${SOMEONE}$`,
	'(^|want (with )?)(desk|help) (with|of) (human|person) (?!of my )',
	`(want (with |of )?|^i )(summon|talk) of ${ANYONE}`,
	`(want|summon) (with |of )?${ANYONE}(with |other )?(summon )?talk ($|(with )?me )`,
	'want (with |of )?(person |title )(with )?(me )?help ',
	'want (other )?(me )?help (human|person|title) ',
	`(?<!is )${ANYONE}(other |with ){0,2}not (other |is |of )?(bot|machine) `,
	'(?<=^|^me |^other |want )help (me )?(human|person) $',
	'^person (me help|help me) ',
	`^${SOMEONE}of other (summon me|me summon) $`,
	'(?<![a-z] )whom $',
	`exists (human |(agent|title) ($|(with )?(me )?help ))`,
	`exists ${ANYONE}(other |with )?(i )?(talk |me help |help me )`,
	`(?<!is )(human|agent) (with )?(me help |help me |help $)`,
	`${ANYONE}(with )?((summon|talk) (with )?me |me summon )`,
	'((?<=^|want (with |of )?|i |me )talk|me pass|pass me) with name (other )?($|about |of (title|desk) )',
	`^${SOMEONE}of ${STAFF}$`,
	'^human help ',
	`(?<!${STAFF})request (?!name )`,
].map((pattern) => new RegExp(`${MEANT}(?<![a-z])(?:${pattern})${NOT_TAKEN_BACK}`));

const BOT_REFUSALS = [
	/(not want|enough) (with |of )?(talk|talking) (with )?(other )?(bot|machine) /,
	/(not want|enough) (with |of )?(other )?bot $/,
];

const BOT_DISLIKE = /dislike (with |of )?(talk|talking) (with )?(other )?(bot|machine) /;

const CALL = /^(please )?(help )?(human|agent) (help )?(please )?(not bot )?$/;
const POLITE_CALL = /^(please )?(human|agent|title|desk|person|someone) please $/;
const WHOLE_MESSAGE_CALL = /^(please )?desk $/;

function spell(roles: readonly Role[]): string {
	return roles.map((role) => `${role} `).join('');
}

/** "Operator!" is a request, but not in "thanks, operator" or "what are you, a human?". */
function callsOut(clauses: readonly Role[][]): boolean {
	const all = clauses.flat();
	if (POLITE_CALL.test(spell(all)) || WHOLE_MESSAGE_CALL.test(spell(all))) return true;
	const addressed = all.includes('thanks') || all.includes('is');
	return clauses.some(
		(roles) => CALL.test(spell(roles)) && (!addressed || roles.includes('please')),
	);
}

function dislikesBots(clauses: readonly Role[][]): boolean {
	return !clauses.flat().includes('is') && clauses.some((roles) => BOT_DISLIKE.test(spell(roles)));
}

function asks(roles: readonly Role[]): boolean {
	const clause = spell(roles.filter((role) => role !== 'please'));
	return [...REQUESTS, ...BOT_REFUSALS].some((pattern) => pattern.test(clause));
}

export interface HumanRequestOptions {
	/** Further phrases that count, as whole words in any case and with or without accents. */
	phrases?: readonly string[];
}

function saysOneOf(text: string, phrases: readonly string[]): boolean {
	if (phrases.length === 0) return false;
	const said = ` ${wordsOf(text).join(' ')} `;
	return phrases.some((phrase) => {
		const words = wordsOf(phrase).join(' ');
		// A phrase with no words, such as an emoji, is looked for as it is.
		if (!words) return !!phrase.trim() && text.includes(phrase.trim());
		return said.includes(` ${words} `);
	});
}

/** Whether a message in English, Portuguese or Spanish asks for a person. It uses no model. */
export function asksForHuman(text: string, { phrases = [] }: HumanRequestOptions = {}): boolean {
	if (typeof text !== 'string') throw new TypeError('asksForHuman takes the message as text');
	if (saysOneOf(text, phrases)) return true;
	const clauses = readClauses(text);
	if (clauses.some(asks) || callsOut(clauses) || dislikesBots(clauses)) return true;
	// In a chat, one sentence often comes as several lines.
	return text.includes('\n') && readClauses(text.replaceAll('\n', ' ')).some(asks);
}
