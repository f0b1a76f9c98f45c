import { createRequire } from 'node:module';
import { MAX_PATTERN_LENGTH } from '../limits';
import { negated, type Operator } from './operator';
import { searchableText } from './text';

/** RE2 takes linear time on any text. It is loaded here, since most policies have no pattern. */
const matches: Operator = {
	expects: `a regular expression of up to ${MAX_PATTERN_LENGTH} characters, without slashes around it, lookaround or backreferences`,
	prepare(expected) {
		if (typeof expected !== 'string' || !expected || expected.length > MAX_PATTERN_LENGTH)
			return undefined;
		// Taken literally, /refund/i would never match, and its deny rule would never deny.
		if (/^\/.+\/[gimsu]*$/.test(expected)) return undefined;
		const { RE2JS } = createRequire(__filename)('re2js') as typeof import('re2js');
		try {
			const pattern = RE2JS.compile(expected, RE2JS.CASE_INSENSITIVE);
			return (actual) => {
				const text = searchableText(actual);
				return text === undefined ? undefined : pattern.test(text);
			};
		} catch {
			return undefined;
		}
	},
};

export const PATTERN = { matches, notMatches: negated(matches) };
