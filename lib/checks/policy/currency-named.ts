// The currency that a call names for its amount, in the amount's text or in a field beside it.
import { currencyMarksIn } from '../../core/values/amount';
import { currenciesOf } from '../../core/values/currency';
import { readPath } from '../../core/values/field-path';
import { isFields } from '../../core/values/json';
import type { Scene } from './field';
import { isPlaceholder, isPresent } from './operators/as-sent';
import type { Amount } from './policy';

const CURRENCY_KEY =
	/(?:(?<!con)currency|moeda|moneda|divisa|ccy)(?:[_ -]?(?:code|id|iso|symbol))?$|^curr?$/i;

function withMarksBeside({ field }: Amount, scene: Scene, marks: unknown[]): unknown[] {
	let parent = scene[field.root];
	let stepsLeft = field.path.length;
	for (const step of field.path) {
		// The top of the facts holds unrelated records.
		const isBeside = --stepsLeft === 0 || field.root === 'args';
		if (isBeside && isFields(parent)) {
			for (const key in parent)
				if (key !== step && CURRENCY_KEY.test(key))
					marks.push(readPath(parent[key], ['code']) ?? parent[key]);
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
			!(currency && typeof mark === 'string' && currenciesOf(mark.trim())?.includes(currency)),
	);
}
