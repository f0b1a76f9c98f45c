import { shorten } from '../../core/text/shorten';
import { MAX_SHOWN_LENGTH } from './operators/limits';

const MAX_SHOWN_ENTRIES = 8;

/** A value for a sentence. Records stay closed: they are long, and may hold what should be masked. */
export function show(value: unknown): string {
	if (!Array.isArray(value)) return showOne(value);
	const entries = value.slice(0, MAX_SHOWN_ENTRIES).map(showOne);
	return `[${entries.join(', ')}${value.length > entries.length ? ', …' : ''}]`;
}

function showOne(value: unknown): string {
	if (typeof value === 'string') return `"${shorten(value, MAX_SHOWN_LENGTH)}"`;
	if (typeof value === 'number' || typeof value === 'boolean') return String(value);
	if (value === undefined || value === null || typeof value === 'symbol') return '—';
	const text: unknown =
		(value as { toJSON?: unknown }).toJSON instanceof Function && (value as Date).toJSON();
	return typeof text === 'string' ? text : Array.isArray(value) ? '[…]' : '{…}';
}
