import { crc32 } from 'node:zlib';
import { fold } from '../../../core/text/fold';
import { COMPARED_REPLY_LENGTH } from './limits';

/** The share of their words that two replies must have in common. */
const NEARLY_THE_SAME = 0.8;

/** A reply's distinct words as checksums: enough to compare it, without keeping its text. */
export type Sketch = number[];

export function sketchOf(reply: string): Sketch {
	const text = fold(reply.slice(0, COMPARED_REPLY_LENGTH));
	const words = text.match(/[\p{L}\p{N}]+/gu) ?? [text];
	return [...new Set(words.map((word) => crc32(word)))];
}

/** How many of `sketches` are nearly the same as the last, itself included. */
export function countRepeats(sketches: readonly Sketch[]): number {
	const latest = new Set(sketches.at(-1));
	return sketches.filter((sketch) => {
		const shared = sketch.filter((word) => latest.has(word)).length;
		return (2 * shared) / (sketch.length + latest.size) >= NEARLY_THE_SAME;
	}).length;
}
