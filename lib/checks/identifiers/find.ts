// Which of a call's arguments name a record, a person or an address.
import { SAY, type Sentences } from '../../core/languages';
import { foldedWords } from '../../core/text/words';
import { readDate } from '../../core/values/date';
import { type Fields, readJson } from '../../core/values/json';
import { leavesOf } from '../../core/values/leaves';

const MAX_ID_LENGTH = 200;
/** A shorter number under such a name as "number" or "code" is as likely a count or a choice. */
const MIN_WEAK_LENGTH = 4;
const MIN_PHONE_DIGITS = 8;

export interface Identifier {
	field: string;
	value: string;
	kind: 'id' | 'phone' | 'address';
}

function known(list: Exclude<keyof Sentences['identifiers'], 'invented'>): Set<string> {
	return new Set(Object.values(SAY).flatMap(({ identifiers }) => identifiers[list].split(' ')));
}

const ALWAYS = known('always');
const WITH_DIGIT = known('withDigit');
const PHONES = known('phones');
const ADDRESSES = known('addresses');
const NEVER = known('never');
const STOCK = known('stock');

const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
const PHONE = /^\+?[\d ().-]+(?:@\S+)?$/;
const ONE_WORD = /^#?[\p{L}\d][\p{L}\d_./:@-]*$/u;
const UNMISTAKABLE = /^(?:[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|[A-Z]{2,5}-\d{4,})$/;

function kindOf(key: string, value: string): Identifier['kind'] | undefined {
	const words = foldedWords(key.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
	const has = (list: Set<string>): boolean => words.some((word) => list.has(word));
	if (has(NEVER) || STOCK.has(value.toLowerCase())) return undefined;
	if (readDate(value).kind !== 'unreadable') return undefined;
	const digits = value.replace(/\D/g, '').length;
	if (PHONE.test(value) && digits >= MIN_PHONE_DIGITS && (has(PHONES) || has(ADDRESSES)))
		return 'phone';
	if (ADDRESS.test(value) && has(ADDRESSES)) return 'address';
	if (!ONE_WORD.test(value)) return undefined;
	// "order_id" and "id_pedido" name one, and "order_note" and "id_type" do not.
	const [first = '', last = ''] = [words[0], words.at(-1)];
	if (ALWAYS.has(last) || (ALWAYS.has(first) && last !== 'type'))
		return value === '0' ? undefined : 'id';
	const isWeak = WITH_DIGIT.has(last) && digits > 0 && value.length >= MIN_WEAK_LENGTH;
	return isWeak || UNMISTAKABLE.test(value) ? 'id' : undefined;
}

/** It looks into lists, "a, b" and JSON that was sent as text. */
export function identifiersIn(args: Fields, outer: string[] = []): Identifier[] {
	return [...leavesOf(args, outer)].flatMap(({ path, value }): Identifier[] => {
		if (typeof value !== 'string' && !Number.isInteger(value)) return [];
		const text = String(value).trim();
		const inner = /^[[{]/.test(text) ? readJson(text) : undefined;
		if (inner) return identifiersIn(inner as Fields, [...path]);
		const key = path.findLast((step) => !/^\d+$/.test(step)) ?? '';
		const parts = text.split(/[,;]/).map((part) => part.trim());
		if (parts.some((part) => part.length > MAX_ID_LENGTH || (/\s/.test(part) && !PHONE.test(part))))
			return [];
		return parts.flatMap((part) => {
			const kind = kindOf(key, part);
			return kind ? { field: path.join('.'), value: part, kind } : [];
		});
	});
}
