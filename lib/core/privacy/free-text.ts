// Secrets that no field's name gives away: those that a customer types into a message.
import { fieldWord } from '../languages';
import { MASK } from './scrub';

/** Written whole, or in a card's groups. Phones and tax numbers are shorter, payment slips longer. */
const CARD_SHAPE =
	/(?<![\w+]|\d[.-])(?:[2-6]\d{3}([ .-]?)\d{4}\1\d{4}\1\d{4}|3[47]\d{2}([ .-]?)\d{6}\2\d{5})(?!\w|[.-]\d)/g;

const KEY = new RegExp(
	[
		String.raw`(?<![\w-])(?:[sr]k[-_]|gh[oprsu]_|github_pat_|glpat-|xox[a-z]-|whsec_|shpat_|hf_|APP_USR-|AIza|EAA)(?=[\w-]{0,80}\d)[\w-]{16,}`,
		String.raw`\bA[KS]IA[A-Z\d]{16}\b`,
		String.raw`(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
		String.raw`(?<=\bBearer )[\w.~+/=-]{16,}`,
		String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?`,
	].join('|'),
	'g',
);

/** The value needs a digit, or "my password is wrong" would lose its meaning. */
const ANNOUNCED = new RegExp(
	String.raw`(${fieldWord('password')}(?:"? ?[:=] ?"?| ${fieldWord('is')}:? | (?=\d{3,8}\b)))(?=[^\s"]{0,80}\d)[^\s",]{3,}`,
	'giu',
);

function passesLuhn(digits: string): boolean {
	const sum = [...digits].reverse().reduce((total, digit, place) => {
		const value = Number(digit) * (place % 2 === 0 ? 1 : 2);
		return total + (value > 9 ? value - 9 : value);
	}, 0);
	return sum % 10 === 0;
}

/** Hides keys, announced passwords, and all of a card's number but its last four digits. */
export function maskedText(text: string): string {
	return text
		.replace(CARD_SHAPE, (written) => {
			const digits = written.replace(/\D/g, '');
			return passesLuhn(digits) ? `${MASK} ${digits.slice(-4)}` : written;
		})
		.replace(KEY, MASK)
		.replace(ANNOUNCED, `$1${MASK}`);
}
