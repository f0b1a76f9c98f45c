// A key is made by an expression that cannot run again when a person edits the call. So the guard
// notes which arguments stand where in it, and a corrected invoice number gets the key that it would have had.
import type { KeyRecipe } from '../../core/types/proposal';
import { type FieldPath, readPath } from '../../core/values/field-path';
import type { Fields } from '../../core/values/json';
import { leavesOf, textOf } from '../../core/values/leaves';

/** A shorter value, such as a quantity, may be in the key by chance. */
const TELLING_LENGTH = 4;
const MAX_KEY_LENGTH = 2000;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;

function placeOf(text: string, within: string, mustStandAlone: boolean): number {
	for (let at = within.indexOf(text); at >= 0; at = within.indexOf(text, at + 1)) {
		if (!LETTER_OR_DIGIT.test(within.charAt(at - 1) + within.charAt(at + text.length))) return at;
	}
	return mustStandAlone ? -1 : within.indexOf(text);
}

/** The last name of each chain of fields in the expression: `number` for `$json.invoice.number.trim()`. */
function namesIn(expression: string): Set<string> {
	const steps = expression.replace(/\??\.?\[\s*["']([^"'\]]*)["']\s*\]/g, '.$1');
	const chains = steps.match(
		/\$json(?:\??\.[\p{L}\d_$]+(?![\p{L}\d_$(])|\[\d+\])+|\.json(?:\??\.[\p{L}\d_$]+(?![\p{L}\d_$(])|\[\d+\])+/gu,
	);
	return new Set(
		chains?.map(
			(chain) =>
				chain
					.replace(/\[\d+\]/g, '')
					.split('.')
					.at(-1) ?? '',
		),
	);
}

/** Nothing for a key that owes nothing to the arguments. */
export function recipeOf(key: string, args: Fields, expression = ''): KeyRecipe | undefined {
	const names = namesIn(expression);
	const recipe: KeyRecipe = { parts: [key.length > MAX_KEY_LENGTH ? '' : key], computedFrom: [] };
	const leaves = [...leavesOf(args)]
		.map(({ path, value }) => {
			const isNamed = names.has(path.findLast((step) => !/^\d+$/.test(step)) ?? '');
			return { path, text: textOf(value).trim(), isNamed };
		})
		.filter(({ text, isNamed }) => isNamed || text === key || text.length >= TELLING_LENGTH)
		.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || b.text.length - a.text.length);

	for (const { path, text, isNamed } of leaves) {
		const found = recipe.parts.findIndex(
			(part) => typeof part === 'string' && text && placeOf(text, part, !isNamed) >= 0,
		);
		const part = recipe.parts[found];
		if (typeof part === 'string') {
			const at = placeOf(text, part, !isNamed);
			recipe.parts.splice(found, 1, part.slice(0, at), path, part.slice(at + text.length));
		} else if (isNamed) {
			recipe.computedFrom.push(path);
		}
	}
	if (recipe.parts.length === 1) recipe.parts = [];
	return recipe.parts.length + recipe.computedFrom.length > 0 ? recipe : undefined;
}

/** Nothing where the edit touched no part of the key. */
export function keyAfterEdit(
	{ parts }: KeyRecipe,
	args: Fields,
	isEdited: (path: FieldPath) => boolean,
): string | undefined {
	if (!parts.some((part) => typeof part !== 'string' && isEdited(part))) return undefined;
	return parts
		.map((part) => (typeof part === 'string' ? part : textOf(readPath(args, part)).trim()))
		.join('');
}
