/** Unicode's own bound for stream-safe text. The two half-width marks become combining ones. */
const LONG_RUN_OF_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const SHORT_TEXT = 200;

/** `String.normalize` sorts each run of accents in quadratic time, so a senseless run is cut first. */
export function normalize(text: string, form: 'NFC' | 'NFKC' | 'NFKD'): string {
	return (text.length > SHORT_TEXT ? text.replace(LONG_RUN_OF_MARKS, '$1') : text).normalize(form);
}
