// When two spellings name one thing: an action, an ID, a phone.
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { fold } from '../../../core/text/fold';
import { normalize } from '../../../core/text/normalize';
import { readAmount } from '../../../core/values/amount';
import { phoneKey } from '../../../core/values/phone';
import { isPlaceholder, isPresent, partsOf, valuesIn } from './as-sent';

const NOT_ASCII = /[^ -~]/;
const AROUND = /^[#"'“‘]+ ?|["'”’./]+$/g;
const WITHIN = /(?<=[\p{L}\d])[ ._/-]+(?=[\p{L}\d])/gu;
/** In a version or an IP address, the dots' places matter. */
const DOTTED = /^\d{1,3}(?:\.\d{1,3}){1,3}$/;
const LONG_NUMBER =
	/^(?:whatsapp:|tel:)?([\d ()+./-]{8,30})(?:(?::\d+)?@(?:s\.whatsapp\.net|c\.us))?$/;
const DECIMAL = /^-|^\d+\.\d\d?$/;
const SHORTEST_NUMBER = 8;
/** Up to this length, bare digits may be an ID as well as a phone. */
const MAYBE_ID = /^\d{1,11}$/;

/** In one Unicode form, with one kind of dash and no invisible characters. */
export function visibleText(text: string): string {
	if (!NOT_ASCII.test(text)) return text;
	return normalize(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), 'NFKC').replace(
		/\p{Pd}/gu,
		'-',
	);
}

/** A map by name, in which any Unicode form of a name finds it. */
export class ByName<Value> extends Map<string, Value> {
	private readonly byForm = new Map<string, Value>();

	override set(name: string, value: Value): this {
		this.byForm.set(visibleText(name), value);
		return super.set(name, value);
	}

	override get(name: string): Value | undefined {
		return super.get(name) ?? this.byForm.get(visibleText(name));
	}

	override has(name: string): boolean {
		return this.get(name) !== undefined;
	}
}

/** Without accents, quotes and inner punctuation: "#ABC-1234" and "abc 1234" share it. */
export function looseKey(text: string): string {
	if (text.length > MAX_NAME_LENGTH) return text;
	const bare = fold(text).replace(AROUND, '');
	return DOTTED.test(bare) || readAmount(bare).kind !== 'unreadable'
		? bare
		: bare.replace(WITHIN, '');
}

/** The digits of a phone, or of an ID such as a CPF. */
export function digitsOfLongNumber(text: string): string | undefined {
	const written = LONG_NUMBER.exec(text)?.[1];
	if (!written || DECIMAL.test(written) || DOTTED.test(written)) return undefined;
	const digits = written.replace(/\D/g, '');
	return digits.length >= SHORTEST_NUMBER ? digits : undefined;
}

/** Of two long numbers. They are alike where one lost its leading zeros, its country or its area code. */
export function compareLongNumbers(a: string, b: string): 'same' | 'alike' | 'different' {
	const [first = '', second = ''] = [a, b].map(digitsOfLongNumber);
	if (first === second) return 'same';
	if (first.replace(/^0+/, '') === second.replace(/^0+/, '')) return 'alike';
	const [one, other] = [phoneKey(a), phoneKey(b)];
	if (one && one === other) return MAYBE_ID.test(a) && MAYBE_ID.test(b) ? 'alike' : 'same';
	return one?.endsWith(second) || other?.endsWith(first) ? 'alike' : 'different';
}

/** One key for all that may name the same order, person or account. Nothing for none, or several. */
export function identityKey(value: unknown): string | undefined {
	if (typeof value !== 'string' && !Number.isFinite(value)) return undefined;
	const [text = '', another] = valuesIn(value) ?? [visibleText(String(value)).trim()];
	if (another || !isPresent(text) || isPlaceholder(text) || /^[[{]/.test(text)) return undefined;
	if (/\d/.test(text) && partsOf(text).length > 1) return undefined;
	const key = digitsOfLongNumber(text) ?? looseKey(text).replace(/^(\d+)\.0+$/, '$1');
	const phone = /^\d{8,15}$/.test(key) && phoneKey(/^[+(]/.test(text) ? text : key);
	return phone || key.replace(/^0+(?=\d)/, '');
}
