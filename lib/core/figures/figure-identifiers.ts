import { type FigureMeaning, type FigureReader, standalone } from './figure';
import { readsAsQuantities } from './figure-amounts';
import { asAmount } from './figure-keys';

const SHORTEST_PHONE = 8;
const LONGEST_PHONE = 15;
const POSTCODE = /^\d{2}\.?\d{3}-\d{3}$|^\d{4}-\d{3}$/;

/** People say "order 1042" for ORD-1042, and "ending in 7334" for a card. */
function partsOf(text: string): string[] {
	return (text.match(/\d{3,}/g) ?? []).flatMap((run) => [`any:${run}`, `any:${run.slice(-4)}`]);
}

function asIdentifier(text: string): FigureMeaning {
	const code = text.replace(/[^\p{L}\d]/gu, '').toLowerCase();
	const key = /\D/.test(code) ? `code:${code}` : `any:${code}`;
	const [needs, offers] = [[key], [key, ...partsOf(text)]];
	if (/\D/.test(code) || code.length > LONGEST_PHONE) return { kind: 'identifier', needs, offers };
	// A phone number is the same one without its country and area codes, or Brazil's ninth digit.
	for (const form of new Set([code, code.replace(/^(55\d\d)([6-9]\d{7})$/, '$19$2')])) {
		for (let size = SHORTEST_PHONE; size <= form.length; size++) {
			offers.push(`phone:${form.slice(-size)}`);
		}
	}
	if (code.length >= SHORTEST_PHONE) needs.push(`phone:${code}`);
	// A country code before a number that the source gives without one.
	if (text.startsWith('+')) needs.push(...[1, 2, 3].map((size) => `any:${code.slice(size)}`));
	return { kind: 'identifier', needs, offers };
}

export const EMAIL_READER: FigureReader = {
	pattern: /(?<![\w.+-])([\w.+-]{1,64})@([a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,5})/gi,
	read: ([text, name = '', host = '']) => {
		if (/^(?:s\.whatsapp\.net|c\.us)$/i.test(host)) return asIdentifier(name);
		const keys = [`email:${text.toLowerCase()}`];
		return { kind: 'identifier', needs: keys, offers: keys };
	},
};

const HOST = String.raw`(?:[a-z\d-]{1,63}\.){1,6}`;
const ENDINGS =
	'com|net|org|gov|edu|info|app|io|me|ly|co|shop|store|site|online|link|br|pt|es|mx|ar|cl|uk';
const PATH = String.raw`(?:[/?#][^\s<>"'\x60*|\\)\]]{0,2000})?`;

export const LINK_READER: FigureReader = {
	pattern: new RegExp(
		String.raw`(?:(?:https?://|(?<![\w@./-])www\.)[\w.:@-]{1,253}|(?<![\w@./-])${HOST}(?:${ENDINGS})(?![\p{L}\d@-]|\.\w))${PATH}(?<![.,;:!?_])`,
		'giu',
	),
	read: ([text]) => {
		const [, host = '', path = ''] = /^(?:https?:\/\/)?(?:www\.)?([^/?#]*)(.*)$/i.exec(text) ?? [];
		// In "Obrigado.Me avise", a space is missing.
		if (!/^(?:http|www)/i.test(text) && /\.[A-Z][a-z]+$/.test(host)) return undefined;
		const site = `link:${host.toLowerCase()}`;
		const page = site + path.replace(/#.*|\/$/, '').replace(/\/$/, '');
		const phone = /^link:wa\.me\/(\d+)/.exec(page)?.[1];
		const number = phone ? asIdentifier(`+${phone}`) : { needs: [], offers: [] };
		return {
			kind: 'link',
			needs: [page, ...number.needs],
			offers: [page, site, ...number.offers, ...partsOf(path)],
		};
	},
};

export const CODE_READERS: FigureReader[] = [
	{
		pattern: standalone(
			[
				String.raw`(?:\+\d{1,3} ?)?\(\d{2,3}\) ?(?:9[ .])?\d{3,5}[ .-]?\d{4}|\+\d(?:[ -]?\d){7,14}`,
				String.raw`(?:55 )?\d\d (?:9 ?)?\d{4}[ -]\d{4}|0[38]00[ -]\d{3}[ -]?\d{4}|\d{3}[ .]\d{3}[ .-]\d{4}`,
				String.raw`[6-9]\d\d(?: \d\d){3}|(?<!\p{Sc} ?)[6-9]\d\d \d{3} \d{3}(?! ?[\d\p{Sc}])`,
				// Postcodes of Britain and Canada.
				String.raw`[a-z]{1,2}\d[a-z\d]? \d(?!am|pm|st|nd|rd|th)[a-z]{2}|[a-z]\d[a-z] \d[a-z]\d`,
			].join('|'),
		),
		read: ([text]) => asIdentifier(text),
	},
	{
		// A mark joins digits only, so that a missing space after a full stop makes no code.
		pattern: /(?<![\p{L}\d])#?[\p{L}\d](?:[\p{L}\d]|[-_](?=[\p{L}\d])|(?<=\d)[.,/](?=\d)){0,127}/gu,
		read: ([text]) =>
			POSTCODE.test(text) || (/\d/.test(text) && !readsAsQuantities(text))
				? asIdentifier(text)
				: undefined,
	},
];

/** What no other reader took: a long number, a version, or numbers in a row such as 1,2,3. */
export const LEFTOVER_READERS: FigureReader[] = [
	{
		pattern: standalone(String.raw`\d{1,9}(?:\.\d{1,9}){2,9}`),
		read: ([text]) => asIdentifier(text),
	},
	{
		pattern: /\d{1,128}/g,
		read: ([text]) =>
			text.length > 4 || /^0../.test(text) ? asIdentifier(text) : asAmount([Number(text)]),
	},
];
