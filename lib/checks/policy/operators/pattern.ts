import { createRequire } from 'node:module';
import { MAX_PATTERN_LENGTH } from '../../../core/limits';
import { addressesAmid, valuesIn } from './as-sent';
import { visibleText } from './identity';
import { forEachValue, negated, type Operator, type Test } from './operator';
import { searchableText } from './text';

/** RE2 takes linear time on any text. It is loaded here, since most policies have no pattern. */
const matches: Operator = {
	expects: 'pattern',
	prepare(expected, { partly }) {
		if (typeof expected !== 'string' || !expected || expected.length > MAX_PATTERN_LENGTH)
			return undefined;
		// Taken literally, /refund/i would never match, and its deny rule would never deny.
		if (/^\/.+\/[gimsu]*$/.test(expected)) return undefined;
		const { RE2JS } = createRequire(__filename)('re2js') as typeof import('re2js');
		try {
			const pattern = RE2JS.compile(expected, RE2JS.CASE_INSENSITIVE);
			const test: Test = (actual) => {
				const text = searchableText(actual);
				if (text === undefined) return undefined;
				const visible = visibleText(text);
				return pattern.test(text) || (visible !== text && pattern.test(visible));
			};
			return forEachValue(test, partly, expected.includes('@') ? addressesAmid : valuesIn);
		} catch {
			return undefined;
		}
	},
};

export const PATTERN = { matches, notMatches: negated(matches) };
