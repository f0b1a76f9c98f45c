import { readText } from './read-text';

/** Names given as a list, or as text with commas or lines between them. */
export function readNames(value: unknown): string[] {
	const entries: unknown[] = Array.isArray(value) ? value : (readText(value)?.split(/[,\n]/) ?? []);
	return entries.flatMap((entry) => readText(entry) ?? []);
}
