// The many ways in which WhatsApp and its users write one customer.
import { phoneKey, writtenPhone } from './phone';

const NUMBER = /^\+?(\d{6,15})(?:(?::\d+)?@(?:s\.whatsapp\.net|c\.us))?$/;
/** Other digits may be a ticket's or an account's number, which must stay as they are. */
const SURELY_A_PHONE = /^55\d{10,11}$|^\+|@/;
const SUFFIXES = ['', '@s.whatsapp.net', '@c.us'];

/** Digits alone, with the country and with Brazil's ninth digit. */
export function whatsAppNumberOf(id: string): string | undefined {
	const digits = NUMBER.exec(id)?.[1];
	return digits && (phoneKey(`+${digits}`)?.slice(1) ?? digits);
}

/** A conversation's ID as a person would write it. */
export function writtenId(id: string): string {
	const number = SURELY_A_PHONE.test(id) && whatsAppNumberOf(id);
	return (number && writtenPhone(number)?.replaceAll(' ', '\u00a0')) || id;
}

/** What WhatsApp gives in place of a number: an `@lid`, or the Cloud API's "BR.123…". */
export function hidesNumber(id: string): boolean {
	return /^\d+@lid$|^[A-Z]{2}\.\w+$/.test(id);
}

/** Every way in which a conversation with this ID may have been stored. */
export function spellingsOf(id: string, isPhone = SURELY_A_PHONE.test(id)): string[] {
	const number = isPhone ? whatsAppNumberOf(id) : undefined;
	if (!number) return [id];
	const older = number.replace(/^(55\d\d)9([6-9]\d{7})$/, '$1$2').replace(/^52(\d{10})$/, '521$1');
	const forms = [number, older].flatMap((digits) => [
		`+${digits}`,
		...SUFFIXES.map((suffix) => digits + suffix),
	]);
	return [...new Set([id, ...forms])];
}
