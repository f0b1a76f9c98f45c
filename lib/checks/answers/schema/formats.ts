import { domainToASCII } from 'node:url';
import type { Format } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats';
import { MAX_FORMATTED_LENGTH } from '../limits';

type TextTest = (text: string) => boolean;

function textTestOf(format: Format): TextTest | undefined {
	if (format instanceof RegExp) return (text) => format.test(text);
	if (typeof format === 'function') return format;
	if (typeof format !== 'object' || format.type === 'number') return undefined;
	return textTestOf(format.validate as Format);
}

const stock = (name: keyof typeof fullFormats, text: string): boolean =>
	textTestOf(fullFormats[name])?.(text) === true;
/** The international formats are the plain ones with more letters. */
const asAscii = (text: string): string => text.replace(/\P{ASCII}/gu, 'a');

const CLOCK = /(?:^|[t ])(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d+)?(?:z|[+-]\d\d:\d\d)$/i;
const URI_PARTS =
	/^[^:/]+:(?:\/\/(?:[^@/?#]*@)?(?:\[[^\]]+\]|[^:/?#[\]]*)(?::\d*)?(?=[/?#]|$)|(?!\/\/))[^[\]]*$/;

const OWN_FORMATS: Record<string, Format> = {
	// The stock tests let in hour 24, an offset without minutes, a port of letters and "urn:uuid:".
	time: (text) => stock('time', text) && CLOCK.test(text),
	'date-time': (text) => stock('date-time', text) && CLOCK.test(text),
	uri: (text) =>
		stock('uri', text) && URI_PARTS.test(text) && (!text.includes('[') || URL.canParse(text)),
	uuid: (text) => stock('uuid', text) && !text.includes(':'),
	// The stock pattern for this one takes exponential time.
	url: (text) => /^(?:https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text),
	iri: (text) => stock('uri', asAscii(text)),
	'iri-reference': (text) => stock('uri-reference', asAscii(text)),
	'idn-email': (text) => stock('email', asAscii(text)),
	'idn-hostname': (text) => stock('hostname', domainToASCII(text)),
};

function bounded(format: Format): Format {
	const test = textTestOf(format);
	return test ? (text) => text.length <= MAX_FORMATTED_LENGTH && test(text) : format;
}

export const FORMATS: Record<string, Format> = Object.fromEntries(
	Object.entries({ ...fullFormats, ...OWN_FORMATS }).map(([name, one]) => [name, bounded(one)]),
);
