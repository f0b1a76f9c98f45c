import type { FuncKeywordDefinition } from 'ajv';
import { canonicalJson } from '../../../core/values/json';

function asDecimal(value: number): { digits: bigint; exponent: number } {
	const [mantissa = '', exponent] = value.toExponential().split('e');
	const [whole = '', fraction = ''] = mantissa.split('.');
	return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

function isMultiple(step: number, value: number): boolean {
	const [a, b] = [asDecimal(value), asDecimal(step)];
	const lowest = Math.min(a.exponent, b.exponent);
	const scaled = ({ digits, exponent }: typeof a): bigint =>
		digits * 10n ** BigInt(exponent - lowest);
	return scaled(a) % scaled(b) === 0n;
}

function oneOfValues(allowed: unknown[]): (value: unknown) => boolean {
	const texts = new Set(allowed.map(canonicalJson));
	return (value) => texts.has(canonicalJson(value));
}

/**
 * These replace Ajv's own, which finds 19.99 no multiple of 0.01, compares every pair of a list's
 * objects, and throws on an object with a key such as "valueOf".
 */
export const EXACT_KEYWORDS: (FuncKeywordDefinition & { keyword: string })[] = [
	{ keyword: 'multipleOf', type: 'number', validate: isMultiple },
	{ keyword: 'enum', compile: oneOfValues },
	{ keyword: 'const', compile: (only: unknown) => oneOfValues([only]) },
	{
		keyword: 'uniqueItems',
		type: 'array',
		validate: (wanted: boolean, items: unknown[]) =>
			!wanted || new Set(items.map(canonicalJson)).size === items.length,
	},
];
