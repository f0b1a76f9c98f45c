import { isFields } from '../../../core/values/json';
import { negated, type Operator } from './operator';

/** Zero and false are values. Blank text, an empty list and an empty record are not. */
export function isPresent(value: unknown): boolean {
	if (typeof value === 'string') return value.trim() !== '';
	if (Array.isArray(value)) return value.length > 0;
	if (isFields(value) && !(value instanceof Date)) return Object.keys(value).length > 0;
	return value !== undefined && value !== null;
}

const present: Operator = { prepare: () => isPresent };

export const PRESENCE = { present, missing: negated(present) };
