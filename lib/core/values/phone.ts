// One key for a phone number, however a person or a provider wrote it.
import { createRequire } from 'node:module';
import type { CountryCode, PhoneNumber } from 'libphonenumber-js';
import { lazily } from './lazily';

const WRITTEN =
	/^(?:whatsapp:|tel:|sms:)?(\(?\+?[\d ().-]{8,24}?)(?:(?::\d+)?@(?:s\.whatsapp\.net|c\.us))?$/i;

/** A shorter number names no country, whatever its first digits look like, and in Brazil no area. */
const SHORTEST_WITH_COUNTRY = 10;

const library = lazily(
	() => createRequire(__filename)('libphonenumber-js') as typeof import('libphonenumber-js'),
);

/** WhatsApp still writes Brazil's mobiles without their ninth digit, and Mexico's with a 1. */
function asDialledToday(international: string): string {
	return international
		.replace(/^(55[1-9]{2})([6-9]\d{7})$/, '$19$2')
		.replace(/^521(\d{10})$/, '52$1')
		.replace(/^54([1-3]\d{9})$/, '549$1');
}

function parsed(text: string, country?: CountryCode): PhoneNumber | undefined {
	return library().parsePhoneNumberFromString(text, country);
}

/** "+55 11 98765 4321" for the digits of a number with its country. */
export function writtenPhone(digits: string): string | undefined {
	return parsed(`+${digits}`)?.formatInternational();
}

function keyIfValid(international: string): string | undefined {
	const number = parsed(`+${asDialledToday(international)}`);
	return number?.isValid() ? number.number : undefined;
}

/**
 * "+5511987654321" for "(11) 98765-4321", "551187654321@s.whatsapp.net" and "whatsapp:+55 11
 * 98765-4321" alike. Nothing for what is no phone number. `country` is for one that names none.
 */
export function phoneKey(value: unknown, country: CountryCode = 'BR'): string | undefined {
	if (typeof value !== 'string' && typeof value !== 'number') return undefined;
	const written = WRITTEN.exec(String(value).trim())?.[1];
	if (!written) return undefined;
	const digits = written.replace(/\D/g, '');
	if (/^\(?\+|^00/.test(written)) return keyIfValid(digits.replace(/^00/, ''));

	const national = (): string | undefined => {
		const number = parsed(digits, country)?.number;
		return number && keyIfValid(number.slice(1));
	};
	if (digits.length < SHORTEST_WITH_COUNTRY) return country === 'BR' ? undefined : national();
	// Providers send bare digits with the country first. People who punctuate leave it out.
	return written === digits
		? (keyIfValid(digits) ?? national())
		: (national() ?? keyIfValid(digits));
}
