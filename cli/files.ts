// Reads the files that a command is given. Every error starts with the file's name.
import { createReadStream } from 'node:fs';
import { parsePolicy } from '../lib/checks/policy/parse';
import type { Policy } from '../lib/checks/policy/policy';
import { explainedIn } from '../lib/checks/policy/policy-error';
import { POLICY_COLUMNS } from '../lib/checks/policy/sheet/columns';
import { messageOf } from '../lib/core/errors';
import type { Language } from '../lib/core/language';
import { decodeText } from '../lib/sources/tables/decode-text';
import { readGrid } from '../lib/sources/tables/file';
import { MAX_BYTES } from '../lib/sources/tables/limits';
import { TableError } from '../lib/sources/tables/table-error';
import { printable } from './columns';

export const STANDARD_INPUT = '-';

const CAUSES: Record<string, string> = {
	ENOENT: 'There is no such file.',
	EISDIR: 'It is a folder, not a file.',
	EACCES: 'You may not read it.',
};

export function failureIn(file: string, error: unknown): Error {
	const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? printable(messageOf(error));
	return new Error(`${file === STANDARD_INPUT ? 'standard input' : file}: ${cause}`);
}

export async function readWith<Result>(
	file: string,
	maxBytes: number,
	read: (bytes: Buffer) => Result | Promise<Result>,
): Promise<Result> {
	try {
		const chunks: Buffer[] = [];
		let size = 0;
		const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
		for await (const chunk of stream as AsyncIterable<Buffer>) {
			size += chunk.length;
			if (size > maxBytes) throw new Error(`It is larger than ${maxBytes} bytes.`);
			chunks.push(chunk);
		}
		if (size === 0) throw new Error('It is empty.');
		return await read(Buffer.concat(chunks));
	} catch (error) {
		throw failureIn(file, error);
	}
}

export function jsonOf(bytes: Uint8Array): unknown {
	try {
		return JSON.parse(decodeText(bytes));
	} catch (error) {
		throw new Error(`It is not valid JSON. ${messageOf(error)}`);
	}
}

/** JSON, or the table that the nodes read, as CSV or xlsx. */
export function readPolicyFile(file: string, language: Language = 'en'): Promise<Policy> {
	return readWith(file, MAX_BYTES, async (bytes) => {
		const text = decodeText(bytes);
		if (/\.json$/i.test(file) || /^\s*[{[]/.test(text))
			return explainedIn(language, () => parsePolicy(text));
		const { policyOfRows } = await import('../lib/checks/policy/sheet/from-rows.js');
		try {
			return policyOfRows(await readGrid(bytes, { columns: POLICY_COLUMNS }));
		} catch (error) {
			throw error instanceof TableError ? new Error(error.in(language)) : error;
		}
	});
}
