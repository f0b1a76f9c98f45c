import { type FigureMeaning, type FigureReader, standalone } from './figure';
import { asAmount, readsAsQuantities } from './figure-amounts';

const SHORTEST_PHONE = 8;
const LONGEST_PHONE = 15;

function asIdentifier(text: string): FigureMeaning {
	const code = text.replace(/[^\p{L}\d]/gu, '').toLowerCase();
	if (/\D/.test(code)) {
		// People say "order 1042" for ORD-1042.
		const numbers = (text.match(/\d{3,}/g) ?? []).map((digits) => `any:${digits}`);
		return { kind: 'identifier', needs: [`code:${code}`], offers: [`code:${code}`, ...numbers] };
	}
	const { needs, offers } = asAmount([code]);
	// A phone number is the same one without its country and area codes.
	for (let size = SHORTEST_PHONE; size <= code.length && code.length <= LONGEST_PHONE; size++) {
		offers.push(`phone:${code.slice(-size)}`);
	}
	if (/^[+(]|^\d{4,5}-\d{4}$/.test(text)) needs.push(`phone:${code}`);
	return { kind: 'identifier', needs, offers };
}

export const EMAIL_READER: FigureReader = {
	pattern: /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,5}/gi,
	read: ([text]) => {
		const keys = [`email:${text.toLowerCase()}`];
		return { kind: 'identifier', needs: keys, offers: keys };
	},
};

export const CODE_READERS: FigureReader[] = [
	{
		pattern: standalone(
			String.raw`(?:\+\d{1,3} ?)?\(\d{2,3}\) ?\d{3,5}[ -]?\d{4}|\+\d(?:[ -]?\d){7,14}`,
		),
		read: ([text]) => asIdentifier(text),
	},
	{
		// A mark joins digits only, so that a missing space after a full stop makes no code.
		pattern: /(?<![\p{L}\d])#?[\p{L}\d](?:[\p{L}\d]|[-_](?=[\p{L}\d])|(?<=\d)[.,/](?=\d)){0,127}/gu,
		read: ([text]) =>
			/\d/.test(text) && !readsAsQuantities(text) ? asIdentifier(text) : undefined,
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
