// Arguments as models really send them: absence as a word, an object as JSON text, several values in one.
import { LANGUAGES } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { fold } from '../../../core/text/fold';
import { type FieldPath, readPath } from '../../../core/values/field-path';
import { isFields, readJson } from '../../../core/values/json';
import { MAX_LIST_LENGTH, MAX_TEXT_LENGTH } from './limits';

/** What a path finds inside something that is no record, such as broken JSON. It may be there. */
export const UNREADABLE = Symbol('unreadable');

const NULL_AS_TEXT = /^\s*(?:null|nil|undefined|nan|\[object object\]|""|''|\[\s*\]|\{\s*\})?\s*$/i;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
const PLACEHOLDERS = new Set(LANGUAGES.flatMap((language) => SAY[language].policy.placeholders));
const LONGEST_PLACEHOLDER = 30;

const ADDRESS = /^(?!\/\/).*@/;
/** The last few may stand before an @, so they separate only after one. */
const BETWEEN_ADDRESSES = /[\s,;:|<>()[\]"`*，；、]+|[/&+?](?<=@[\w.-]{1,100}.)/;
const MENTION =
	/(?<![\p{L}\d._%+-])(?:[\p{L}\d._%+-]{1,64}@[\p{L}\d.-]{0,100}[\p{L}\d]|\+?\d[\d ()./-]{6,24}\d(?![\p{L}\d]))/gu;
const NAME_OR_COMMENT =
	/"[^"@]{0,60}" ?(?=<)|(?<=^|[,;>\n])[^,;<>@\n]{0,60}(?=<)|\([^()@]{0,60}\)/g;
const JOINS_ADDRESSES = /^(?:and|or|e|ou|y|o|&|\/|mailto)$/i;
/** With more other words than this for each address, a text is prose. */
const WORDS_PER_ADDRESS = 2;
const BETWEEN_VALUES = /[;|\n]|,(?!\d{1,3}\b)| (?:and|or|e|ou|y|o|&|\/) /;
const NUMBER_OR_LINK = /^(?:\(?\+?\d[\d ()./-]{6,24}|https?:\/\/\S+)$/i;

export function isNullAsText(text: string): boolean {
	return text.length <= LONGEST_PLACEHOLDER && NULL_AS_TEXT.test(text);
}

/** Zero and false are values. Blank text, "null", an empty list and an empty record are not. */
export function isPresent(value: unknown): boolean {
	if (typeof value === 'string') return !isNullAsText(value) && !INVISIBLE.test(value);
	if (Array.isArray(value)) return value.length > 0;
	if (isFields(value) && !(value instanceof Date)) return Object.keys(value).length > 0;
	return value !== undefined && value !== null && value !== UNREADABLE;
}

/** "N/A" or "não informado". Only a test of presence heeds these, since "none" can be a choice. */
export function isPlaceholder(value: unknown): boolean {
	if (typeof value !== 'string' || value.length > LONGEST_PLACEHOLDER) return false;
	const word = fold(value)
		.replace(/^[<[("']|[>\])."']$/g, '')
		.replaceAll('_', ' ');
	return PLACEHOLDERS.has(word) || /^(?:[-–—?. ]*|null|\{\{.*\}\})$/.test(word);
}

/** The list or record that a text spells as JSON, also when it was encoded twice. Else the value. */
export function decoded(value: unknown): unknown {
	if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH || !/^\s*["[{]/.test(value))
		return value;
	const inner = decoded(readJson(value));
	return typeof inner === 'object' && inner !== null ? inner : value;
}

/** `readPath`, through JSON text. */
export function readAsSent(root: unknown, path: FieldPath): unknown {
	let value = root;
	for (const step of path) {
		const inner = readPath(value, [step]) ?? readPath((value = decoded(value)), [step]);
		if (inner === undefined) {
			const couldHoldIt = Array.isArray(value) ? !/^\d+$/.test(step) : typeof value === 'string';
			return couldHoldIt && isPresent(value) && !isPlaceholder(value) ? UNREADABLE : undefined;
		}
		value = inner;
	}
	return value;
}

/** Whatever stands between commas and the like. A decimal comma separates nothing. */
export function partsOf(text: string): string[] {
	return text
		.split(BETWEEN_VALUES)
		.map((part) => part.trim())
		.filter(Boolean);
}

/** The addresses and long numbers that stand anywhere in a text, as in "CPF: 529.982.247-25". */
export function mentionsIn(text: string): string[] {
	return text.match(MENTION) ?? [];
}

/** A stray word counts as an address, since it may be an alias or a phone. */
function addressesIn(text: string): string[] | undefined {
	const words = text
		.replace(NAME_OR_COMMENT, ' ')
		.split(BETWEEN_ADDRESSES)
		.map((word) => word.replace(/^'|['.]$/g, ''))
		.filter((word) => word && !JOINS_ADDRESSES.test(word));
	const addresses = words.filter((word) => ADDRESS.test(word)).length;
	return addresses > 0 && words.length - addresses <= addresses * WORDS_PER_ADDRESS
		? words
		: undefined;
}

function valuesOfList(list: unknown[]): string[] | undefined {
	if (list.length === 0 || list.length > MAX_LIST_LENGTH) return undefined;
	const values = list.map((entry) => {
		if (typeof entry !== 'string' || entry.length > MAX_TEXT_LENGTH) return undefined;
		if (entry.includes('@')) return addressesIn(entry);
		return NUMBER_OR_LINK.test(entry) ? [entry] : undefined;
	});
	return values.every((one) => one !== undefined) ? values.flat() : undefined;
}

/** The bare addresses, long numbers or links of a list, or of a text that lists them. Else nothing. */
export function valuesIn(value: unknown): string[] | undefined {
	const list = decoded(value);
	const entries = Array.isArray(list) ? valuesOfList(list) : undefined;
	if (entries) return entries;
	if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) return undefined;
	const addresses = value.includes('@') ? addressesIn(value) : undefined;
	if (addresses) return addresses[0] === value ? undefined : addresses;
	if (!BETWEEN_VALUES.test(value)) return undefined;
	const parts = partsOf(value);
	return parts.length > 1 && parts.every((part) => NUMBER_OR_LINK.test(part)) ? parts : undefined;
}

/** `valuesIn`, or else the text itself and each address amid its words. */
export function addressesAmid(value: unknown): string[] | undefined {
	const listed = valuesIn(value);
	if (listed || typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) return listed;
	const addresses = mentionsIn(value).filter((one) => one !== value && one.includes('@'));
	return addresses.length > 0 ? [value, ...addresses] : undefined;
}
