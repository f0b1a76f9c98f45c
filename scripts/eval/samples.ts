// What the evaluations of coverage share: reading a set, its halves, and the rates.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { z } from 'zod';

export async function readSamples<Sample>(
	file: string,
	shape: z.ZodType<Sample>,
): Promise<Sample[]> {
	return (await readFile(file, 'utf8')).split('\n').flatMap((line, index) => {
		try {
			return line.trim() ? [shape.parse(JSON.parse(line.trim()))] : [];
		} catch (cause) {
			throw new Error(`${file}, line ${index + 1} is not in the shape of its set.`, { cause });
		}
	});
}

/** By the text's hash, so that a question's covered and uncovered forms are in the same half. */
export function isHeldOut(text: string): boolean {
	return hash('sha256', text, 'buffer').readUInt8(0) % 2 === 1;
}

export function share(flags: readonly boolean[]): string {
	const count = flags.filter(Boolean).length;
	return flags.length === 0
		? '–'
		: `${((100 * count) / flags.length).toFixed(1)}% (${count}/${flags.length})`;
}

export const rateOf = (flags: readonly boolean[]): number =>
	flags.filter(Boolean).length / flags.length;
