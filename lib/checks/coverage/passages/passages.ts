// Reads passages in the shapes that retrievers give them.
import type { Passage } from '../../../core/types/coverage-verdict';
import { type Fields, isFields } from '../../../core/values/json';
import { readText } from '../../../core/values/read-text';
import { MAX_PASSAGES, MAX_PASSAGES_LENGTH } from './limits';

export type PassagesProblem = { kind: 'too_large' } | { kind: 'no_text'; position: number };

const TEXT_KEYS = ['text', 'pageContent', 'page_content', 'content'];
const SCORE_KEYS = ['relevanceScore', 'relevance_score', 'score', 'similarity', 'distance'];
const SOURCE_KEYS = ['source', 'title', 'url', 'file_name', 'fileName', 'filename'];

function valuesOf(holders: unknown[], keys: string[]): unknown[] {
	const records = holders.filter((holder): holder is Fields => isFields(holder));
	return keys.flatMap((key) => records.map((record) => record[key])).filter((one) => one != null);
}

function readScore(value: unknown): number {
	const score = typeof value === 'string' && value.trim() ? Number(value) : value;
	return typeof score === 'number' && Number.isFinite(score) ? score : NaN;
}

/** An object without a text is refused: an error that repeats the question would cover it. */
function readPassage(entry: unknown): Passage | undefined {
	if (typeof entry === 'string') return { text: entry };
	if (!isFields(entry)) return undefined;
	const holders = [entry, entry.document];
	const text = [...valuesOf(holders, TEXT_KEYS), entry.document].find(
		(value) => typeof value === 'string',
	);
	if (text === undefined) return undefined;

	const metadata = valuesOf(holders, ['metadata']);
	const [score] = [...valuesOf(metadata, ['relevanceScore']), ...valuesOf(holders, SCORE_KEYS)];
	// n8n's document loader gives every text the source "blob".
	const source = valuesOf([...holders, ...metadata], SOURCE_KEYS)
		.map(readText)
		.find((name) => name !== undefined && name !== 'blob');
	return {
		text,
		...(source !== undefined && { source }),
		...(score !== undefined && { score: readScore(score) }),
	};
}

export const hasText = (entry: unknown): boolean => readPassage(entry) !== undefined;

/** A search with no result leaves nothing, or the empty item of n8n's Always Output Data. */
function isNothing(entry: unknown): boolean {
	return entry == null || (isFields(entry) && Object.keys(entry).length === 0);
}

export function readPassages(value: unknown): Passage[] | PassagesProblem {
	const entries: unknown[] = Array.isArray(value) ? value : [value];
	if (entries.length > MAX_PASSAGES) return { kind: 'too_large' };
	const passages: Passage[] = [];
	let length = 0;
	for (const [index, entry] of entries.entries()) {
		if (isNothing(entry)) continue;
		const passage = readPassage(entry);
		if (!passage) return { kind: 'no_text', position: index + 1 };
		length += passage.text.length;
		if (length > MAX_PASSAGES_LENGTH) return { kind: 'too_large' };
		if (passage.text.trim()) passages.push(passage);
	}
	return passages;
}
