// A schema's pattern, which is JavaScript's, run in linear time.
import { RE2JS } from 're2js';
import { messageOf, SettingsError } from '../../../core/errors';
import { MAX_PATTERN_LENGTH } from '../../../core/limits';

/** JavaScript's \s, and all the rest. RE2's lacks the no-break space of "R$ 49,90". */
const SPACES = '\t-\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';
const OTHERS =
	'\0-\b\x0e-\x1f!-\x9f\u00a1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\u{10ffff}';
/** An escape, a class or one character. */
const TOKEN = /\\[^]|\[(?:\\[^]|[^\]\\])*\]|[^]/g;

function withAllSpaces(token: string): string {
	const ranges = token.replace(/\\[^]/g, (one) => ({ '\\s': SPACES, '\\S': OTHERS })[one] ?? one);
	return ranges === token || token.startsWith('[') ? ranges : `[${ranges}]`;
}

/** A lookahead at the very start, as in Zod's email pattern, is a pattern of its own. */
function rulesOf(tokens: string[]): { source: string; mustMatch: boolean }[] {
	let depth = 0;
	const depths = tokens.map((token) => (depth += Number(token === '(') - Number(token === ')')));
	const hasBranches = tokens.some((token, at) => token === '|' && depths[at] === 0);
	const kind = /^\^\(\?([=!])$/.exec(tokens.slice(0, 4).join(''))?.[1];
	const end = depths.indexOf(0, 1);
	if (
		!kind ||
		hasBranches ||
		end < 0 ||
		(/[*+?{]/.test(tokens[end + 1] ?? '') && tokens[end + 1]?.length === 1)
	) {
		return [{ source: tokens.join(''), mustMatch: true }];
	}
	return [
		{ source: `^(?:${tokens.slice(4, end).join('')})`, mustMatch: kind === '=' },
		...rulesOf(['^', ...tokens.slice(end + 1)]),
	];
}

export function linearPattern(pattern: string): {
	test(text: string): boolean;
	toString(): string;
} {
	try {
		if (pattern.length > MAX_PATTERN_LENGTH)
			throw new Error(`over ${MAX_PATTERN_LENGTH} characters`);
		const rules = rulesOf((pattern.match(TOKEN) ?? []).map(withAllSpaces)).map(
			({ source, mustMatch }) => ({
				mustMatch,
				compiled: RE2JS.compile(RE2JS.translateRegExp(source)),
			}),
		);
		return {
			test: (text) => rules.every(({ compiled, mustMatch }) => compiled.test(text) === mustMatch),
			// Ajv tells patterns apart by their text.
			toString: () => pattern,
		};
	} catch (error) {
		throw new SettingsError(
			`The pattern ${pattern} cannot be used (${messageOf(error)}). Patterns run in linear time, so they have no backreferences, and no lookaround but a lookahead right after the opening ^.`,
		);
	}
}
