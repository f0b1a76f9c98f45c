export const MASK = '••••';

/** A shorter value would match inside ordinary words and numbers. */
const SHORTEST = 4;
/** A longer one is known by this much of its start, which bounds the work at each place in a text. */
const HEAD = 48;
const PUNCTUATED_NUMBER = /^\d[\d./ -]{7,24}\d$/;
/** A CPF or a phone, which a model writes in its own way. */
const SPREAD_NUMBER = /\d(?:(?:[./-]|\) ?)?\d){7,19}/g;

/** Hides each of `secrets` wherever a text repeats it, in one pass however many they are. */
export function scrubber(secrets: Iterable<string>): (text: string) => string {
	const byHead = new Map<string, string>();
	const lengthsByStart = new Map<string, number[]>();
	for (const given of secrets) {
		if (given.length < SHORTEST || /^(true|false|null)$/.test(given)) continue;
		const spellings = PUNCTUATED_NUMBER.test(given) ? [given, given.replace(/\D/g, '')] : [given];
		for (const secret of spellings) {
			const [start, head] = [secret.slice(0, SHORTEST), secret.slice(0, HEAD)];
			if (secret.length > (byHead.get(head)?.length ?? 0)) byHead.set(head, secret);
			const lengths = lengthsByStart.get(start) ?? [];
			if (!lengths.includes(head.length)) lengths.push(head.length);
			lengthsByStart.set(
				start,
				lengths.sort((a, b) => b - a),
			);
		}
	}

	function endOfSecretAt(text: string, at: number): number | undefined {
		for (const length of lengthsByStart.get(text.slice(at, at + SHORTEST)) ?? []) {
			const secret = byHead.get(text.slice(at, at + length));
			if (secret === undefined) continue;
			if (text.startsWith(secret, at)) return at + secret.length;
			// Long tokens of one issuer start alike, so the rest of the word goes too.
			let end = at + length;
			while (
				end < text.length &&
				(text[end] === secret[end - at] || /[\w.=+/-]/.test(text[end] ?? ''))
			)
				end++;
			return end;
		}
		return undefined;
	}

	const hideRespelled = (number: string): string =>
		byHead.has(number.replace(/\D/g, '')) ? MASK : number;

	return (text) => {
		let [scrubbed, from] = ['', 0];
		for (let at = 0; byHead.size > 0 && at <= text.length - SHORTEST;) {
			const end = endOfSecretAt(text, at);
			if (end !== undefined) [scrubbed, from] = [scrubbed + text.slice(from, at) + MASK, end];
			at = end ?? at + 1;
		}
		return (scrubbed + text.slice(from)).replace(SPREAD_NUMBER, hideRespelled);
	};
}
