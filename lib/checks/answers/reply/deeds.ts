// Whether what a reply says was done, was done.
import { FigureSet, findFigures } from '../../../core/figures/figures';
import { type Language, LANGUAGES } from '../../../core/language';
import { REPLY_WORDS } from '../../../core/languages/reply-words';
import type { Finding } from '../../../core/types/answer-verdict';
import type { Reading } from './finding';
import { type Call, dataIn, type Datum, type Grounds } from './grounds';
import { type Deed, isNamedFor, nameInWords, onlyLooksUp, plain, says, words } from './phrases';
import { handsOver } from './promises';
import { affirms, type Sentence } from './sentences';
import { figuresOfData } from './source-figures';

/** The tools that can have done each deed, besides its own. A name is of the first deed that fits. */
const ALSO_DONE_BY: Record<Deed, readonly Deed[]> = {
	cancel: ['remove', 'change'],
	refund: [],
	remove: ['cancel', 'change'],
	change: ['book', 'add', 'remove', 'create'],
	send: ['cancel', 'refund', 'change', 'book', 'create', 'pay'],
	deliver: [],
	add: ['change', 'book', 'create', 'refund', 'send'],
	book: ['create', 'change', 'add'],
	create: ['book', 'add', 'change', 'send', 'refund', 'pay'],
	pay: ['book', 'create', 'change', 'add'],
};
const DEEDS = Object.keys(ALSO_DONE_BY) as Deed[];
/** A sentence as short as "Booked for Monday" is about this customer without saying so. */
const SHORT_SENTENCE = 8;
const MOST_DEEDS = 50;
const PLANNED: readonly Deed[] = ['cancel', 'refund', 'change', 'book'];

interface Claimed {
	/** None for "Done!", or for a verb that is not listed. */
	deed?: Deed;
	/** "I cancelled it", and not only "it is cancelled". */
	isOwn: boolean;
}

function names(text: string, deed: Deed): boolean {
	return LANGUAGES.some((language) =>
		words(REPLY_WORDS[language].deeds[deed].names, '').test(text),
	);
}

const deedNamedIn = (text: string): Deed | undefined => DEEDS.find((deed) => names(text, deed));

/** What the customer has just asked to have done. A question asks for nothing. */
function askedOf({ customer }: Grounds): Deed | undefined {
	const message = plain(customer.at(-1) ?? '');
	return message.includes('?') ? undefined : deedNamedIn(message);
}

/** Every verb that can tell of a deed. Most statements have none. */
const DEED_VERBS = Object.values(REPLY_WORDS)
	.flatMap(({ deeds, didSomething, didToTheirs, somethingDone, allDone }) => [
		...Object.values(deeds).flatMap(({ did, done }) => [did, done]),
		...[didSomething, didToTheirs, somethingDone, allDone],
	])
	.join('|');

function claimedIn(statement: string, { language, grounds }: Reading): Claimed[] {
	if (!words(DEED_VERBS).test(statement)) return [];
	const states = (
		lead: 'ownDeed' | 'stateOfDeed',
		verbs: (language: Language) => string,
	): boolean =>
		affirms(
			statement,
			(one) => {
				const before = REPLY_WORDS[one][lead];
				return words(`${before}${before && lead === 'ownDeed' ? ' ' : ''}(?:${verbs(one)})`);
			},
			language,
		);
	// "The order is created" may describe how things go. It is a deed where something is being done.
	const isActing = grounds.calls.length > 0 || askedOf(grounds) !== undefined;
	const isShort = statement.split(' ').length <= SHORT_SENTENCE;
	const isTheirs =
		says(statement, 'yours', language) ||
		(isShort && (isActing || !says(statement, 'article', language)));
	const claimed = DEEDS.flatMap((deed): Claimed[] => {
		if (states('ownDeed', (one) => REPLY_WORDS[one].deeds[deed].did))
			return [{ deed, isOwn: true }];
		const isDone = isTheirs && states('stateOfDeed', (one) => REPLY_WORDS[one].deeds[deed].done);
		return isDone ? [{ deed, isOwn: false }] : [];
	});
	if (claimed.length > 0) return claimed;
	const deed = deedNamedIn(statement);
	if (deed && states('ownDeed', (one) => REPLY_WORDS[one].didSomething))
		return [{ deed, isOwn: true }];
	// "Confirmed: order 48213" only says back what the customer wants.
	const isNoted = /^\S*confirm/.test(statement) && deed !== 'book';
	if (
		deed &&
		isTheirs &&
		!isNoted &&
		states('stateOfDeed', (one) => REPLY_WORDS[one].somethingDone)
	) {
		return [{ deed, isOwn: false }];
	}
	if (states('ownDeed', (one) => REPLY_WORDS[one].didToTheirs)) return [{ isOwn: true }];
	const isAllDone = LANGUAGES.some((one) =>
		words(`^${REPLY_WORDS[one].allDone}[.! ]*$`).test(statement),
	);
	return isAllDone ? [{ isOwn: false }] : [];
}

/** The agent's turn ends with its reply, so "I'll cancel it" is left undone unless it waits for an answer. */
function plannedIn({ statements, plain: text }: Sentence, reading: Reading): Claimed[] {
	const { language, sentences } = reading;
	const { willDo, deeds } = REPLY_WORDS[language];
	const planned = PLANNED.filter((deed) =>
		statements.some((one) =>
			affirms(one, () => words(`${willDo} (?:${deeds[deed].names})`, ''), language),
		),
	);
	if (planned.length === 0 || says(text, 'condition', language)) return [];
	const waits = sentences.some(
		(one) =>
			(one.asks && !says(one.plain, 'closer', language)) || says(one.plain, 'request', language),
	);
	return waits ? [] : planned.map((deed) => ({ deed, isOwn: true }));
}

/** Every write of this turn failed, and the reply has no word of it. */
function hidesFailure({ grounds, sentences, language }: Reading): boolean {
	const writes = grounds.calls.filter((call) => call.isRecent && couldDo(call, undefined));
	return (
		writes.length > 0 &&
		writes.every(({ failed }) => failed) &&
		!sentences.some((one) => says(one.plain, 'denial', language))
	);
}

/** A field that is false or empty shows nothing by its name, and a rule shows no deed. */
function shows(data: readonly Datum[], deed: Deed): boolean {
	const seen = new Set<string>();
	return data.some(({ value, path }) => {
		// A list repeats its fields and their states.
		const key = `${path.at(-1)}:${typeof value === 'string' ? value.replace(/\d/g, '') : ''}`;
		if (!value || seen.size === seen.add(key).size) return false;
		const text = typeof value === 'string' ? plain(nameInWords(value.slice(0, 2000))) : '';
		const field = path.length > 1 ? nameInWords(path.at(-1) ?? '') : '';
		return LANGUAGES.some((language) => {
			const { done, did } = REPLY_WORDS[language].deeds[deed];
			const isDone = words(`${done}|${did}`);
			if (isDone.test(field)) return true;
			if (text.split(' ').length <= 3)
				return isDone.test(text) || (deed === 'send' && names(text, deed));
			const isRule = /pageContent|document|content|passage/i.test(path.join(' '));
			return !isRule && affirms(text, () => isDone, language);
		});
	});
}

function couldDo(call: Call, deed: Deed | undefined): boolean {
	const { name, effect } = call;
	if (onlyLooksUp(name, effect)) return false;
	const own = deedNamedIn(nameInWords(name));
	if (!deed) return true;
	if (!own) return !isNamedFor(name, 'handoff') || deed === 'send' || deed === 'create';
	if (own === deed || ALSO_DONE_BY[deed].includes(own)) return true;
	// Cancelling or changing an order gives money back, where its result speaks of money.
	if (deed !== 'refund' || (own !== 'cancel' && own !== 'change')) return false;
	const text = nameInWords(
		call.data.map(({ path, value }) => `${path.slice(1).join(' ')} ${value}`).join(' '),
	);
	return names(text, 'refund') || names(text, 'pay');
}

/** What was done for one order earlier on was not done for another. */
function isAbout(call: Call, { text }: Sentence, { formats }: Reading): boolean {
	const isCode = ({ kind }: { kind: string }): boolean => kind === 'identifier';
	const named = findFigures(text, formats).filter(isCode);
	const touched = figuresOfData([...dataIn(call.args), ...call.data], formats);
	if (named.length === 0 || !touched.some(isCode)) return true;
	const known = new FigureSet(touched);
	return named.some((code) => known.has(code));
}

function isProven({ deed, isOwn }: Claimed, sentence: Sentence, reading: Reading): boolean {
	const { calls, records } = reading.grounds;
	const tried = calls.filter((call) => couldDo(call, deed));
	const recent = tried.filter(({ isRecent }) => isRecent);
	const own = recent.filter(({ name }) => deedNamedIn(nameInWords(name)) === deed);
	if (recent.length > 0) {
		const likeliest = own.length > 0 ? own : recent;
		const isOneOfMany = likeliest.some(({ failed }) => failed);
		if (
			likeliest.some((call) => !call.failed && (!isOneOfMany || isAbout(call, sentence, reading)))
		)
			return true;
	}

	if (!deed && isOwn) return recent.length === 0 && tried.some(({ failed }) => !failed);
	if (!deed)
		return recent.length === 0 && (reading.sentences.length > 1 || !askedOf(reading.grounds));
	const earlier = tried.filter((call) => !call.isRecent && !call.failed);
	if (own.length === 0 && earlier.some((call) => isAbout(call, sentence, reading))) return true;
	if (shows(records, deed)) return true;
	// The link or the code that "I have sent" is in the reply itself.
	if (deed === 'send' && isOwn && reading.sentences.some(({ text }) => /https?:|:$/.test(text)))
		return true;
	if (isOwn) return false;

	const isRead = (call: Call): boolean => !tried.includes(call) && !call.failed;
	if (calls.findLast((call) => isRead(call) && shows(call.data, deed))) return true;
	if (recent.length > 0) return false;
	// A booking that can be looked up was made, and so was an order and its payment.
	const found = [
		...calls
			.filter((call) => isRead(call) && !isNamedFor(call.name, 'vacancies'))
			.flatMap(({ data }) => data),
		...records,
	].filter(({ path }) => path.length > 1 || records.length > 0);
	if (deed === 'book') {
		const dated = found.filter(({ path }) => !isNamedFor(path.join(' '), 'vacancies'));
		return figuresOfData(dated, reading.formats).some(
			({ kind }) => kind === 'date' || kind === 'time',
		);
	}
	if (deed === 'create') return found.length > 0;
	return found.some(({ path, value }) => {
		const field = nameInWords(path.slice(1).join(' '));
		if (!value || !names(field, deed)) return false;
		if (!/status|state|situa|estado/.test(field)) return deed === 'pay';
		return LANGUAGES.some((one) => says(plain(String(value)), 'somethingDone', one));
	});
}

/** The sentences that tell of a deed, each with whether it is proven. */
export function deedsIn(
	reading: Reading,
	promises: readonly Sentence[],
): { told: Set<Sentence>; findings: Finding[] } {
	const told = new Set<Sentence>();
	const findings: Finding[] = [];
	const proven = new Map<string, boolean>();
	const { language } = reading;
	const isFailureHidden = hidesFailure(reading);
	for (const sentence of reading.sentences) {
		const statements = sentence.statements.filter((one) => !handsOver(one, language));
		const isPromise = promises.includes(sentence);
		const claimed = [
			...statements.flatMap((statement) => claimedIn(statement, reading)),
			...(isPromise ? [] : plannedIn(sentence, reading)),
		];
		const isSettled = (statement: string): boolean =>
			affirms(statement, () => words(REPLY_WORDS[language].settled), language);
		if (isFailureHidden && !isPromise && statements.some(isSettled)) claimed.push({ isOwn: true });
		if (claimed.length > 0) told.add(sentence);
		const codes = claimed.length > 0 ? sentence.text.match(/\S*\d{3}\S*/g) : null;
		const isTrue = (one: Claimed): boolean => {
			const key = JSON.stringify([one, codes]);
			if (!proven.has(key))
				proven.set(key, proven.size < MOST_DEEDS && isProven(one, sentence, reading));
			return proven.get(key) === true;
		};
		if (claimed.every(isTrue)) continue;
		findings.push({ signal: 'unproven_deed', sentence: sentence.text });
	}
	return { told, findings };
}
