// A form's fields and a sheet's cells hold text where a policy holds numbers and lists.
import { currencyMarksIn, type NumberFormat, readAmount } from '../../../core/values/amount';
import { currencyCodeOf } from '../../../core/values/currency';
import { type OperatorName, OPERATORS } from '../operators';
import { Mistake } from '../policy-error';
import type { ConditionJson } from '../schema';
import { show } from '../show';

export function typedLimit(value: unknown, numberFormat?: NumberFormat): number {
	const reading = readAmount(value, numberFormat);
	if (reading.kind === 'number') return reading.value;
	throw new Mistake((say) =>
		reading.kind === 'ambiguous'
			? say.ambiguousLimit(show(value), ...reading.readings)
			: say.limitNotANumber(show(value)),
	);
}

/** The code of the currency that a limit such as "R$ 200" is written in. */
export function currencyOfLimit(value: unknown): string | undefined {
	return currencyMarksIn(value).map(currencyCodeOf).find(Boolean);
}

/** Kept, the quotes around "BR" would make a deny rule that never matches. */
function unquoted(text: string): string {
	return text.trim().replace(/^["'“‘](.*)["'”’]$/s, '$1');
}

/** Commas separate entries unless something else does, so that "1,5; 2,5" is two numbers. */
export function typedList(text: string): string[] {
	const bare = text.trim().replace(/^\[(.*)\]$/s, '$1');
	return bare
		.split(/[;|\n]/.test(bare) ? /[;|\n]/ : ',')
		.map((entry) => unquoted(entry.trim().replace(/,$/, '')))
		.filter(Boolean);
}

export function typedValue(
	value: string | number | boolean,
	is: OperatorName,
): ConditionJson['value'] {
	const entries = OPERATORS[is].takesList ? typedList(String(value)) : undefined;
	if (entries) return entries.length > 0 ? entries : undefined;
	return typeof value === 'string' ? unquoted(value) || undefined : value;
}
