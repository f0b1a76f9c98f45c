// The currency that a call names for its amount, in the amount's text or in a field beside it.
import { fieldWord } from '../../core/languages';
import { currencyMarksIn } from '../../core/values/amount';
import { COMMON_CURRENCY_CODES, currenciesNamed } from '../../core/values/currency';
import { readPath } from '../../core/values/field-path';
import { isFields } from '../../core/values/json';
import type { Scene } from './field';
import { isPlaceholder, isPresent } from './operators/as-sent';
import type { Amount } from './policy';

const WORD = fieldWord('currency');
/** Whatever these hold names a currency. */
const CURRENCY_KEY = new RegExp(`(?:${WORD})(?:[_ -]?(?:code|id|iso|symbol|name))*$|^curr?$`, 'i');
const UNIT_KEY = new RegExp(`^(?:${fieldWord('unit')}|asset)$`, 'i');
/** The others among these may as well hold a rate or "kg". */
const LIKELY_KEY = new RegExp(`${WORD}|^curr?$|${UNIT_KEY.source}`, 'i');

function markUnder(key: string, value: unknown): unknown {
	const mark = readPath(value, ['code']) ?? value;
	if (CURRENCY_KEY.test(key)) return typeof mark === 'boolean' ? undefined : mark;
	const codes = typeof mark === 'string' ? currenciesNamed(mark) : undefined;
	// A unit may be a cup, which is also Cuba's peso.
	const isMeant = (code: string): boolean =>
		!UNIT_KEY.test(key) || COMMON_CURRENCY_CODES.includes(code);
	return codes?.some(isMeant) ? mark : undefined;
}

function withMarksBeside({ field }: Amount, scene: Scene, marks: unknown[]): unknown[] {
	let parent = scene[field.root];
	let stepsLeft = field.path.length;
	for (const step of field.path) {
		// The top of the facts holds unrelated records.
		const isBeside = --stepsLeft === 0 || field.root === 'args';
		if (isBeside && isFields(parent)) {
			for (const key in parent)
				if (key !== step && LIKELY_KEY.test(key)) marks.push(markUnder(key, parent[key]));
		}
		if (stepsLeft > 0) parent = readPath(parent, [step]);
	}
	return marks;
}

/** The first currency named that is not the limit's. Where the limit has none, that is any. */
export function otherCurrency(amount: Amount, written: unknown, scene: Scene): unknown {
	const { currency } = amount;
	return withMarksBeside(amount, scene, currencyMarksIn(written)).find(
		(mark) =>
			isPresent(mark) &&
			!isPlaceholder(mark) &&
			!(currency && typeof mark === 'string' && currenciesNamed(mark)?.includes(currency)),
	);
}
