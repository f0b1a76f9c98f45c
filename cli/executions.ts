// Past executions, one at a time: from a saved answer of n8n's public API, or from that API itself.
import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { JSONParser } from '@streamparser/json';
import { messageOf } from '../lib/core/errors';
import { isFields } from '../lib/core/values/json';
import { STANDARD_INPUT } from './files';

const PAGE_SIZE = 50;
const PAGE_TIMEOUT_MS = 120_000;

/** A page, several pages one after another, or a list of executions or of pages. */
export async function* executionsInFile(file: string): AsyncGenerator {
	const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
	const found: unknown[] = [];
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let parser: JSONParser | undefined;
	for await (const chunk of stream as AsyncIterable<Buffer>) {
		// PowerShell saves UTF-16.
		decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
		const text = decoder.decode(chunk, { stream: true });
		if (!parser) {
			const paths = [text.trimStart().startsWith('[') ? '$.*' : '$.data.*'];
			parser = new JSONParser({ paths, keepStack: false, separator: '' });
			parser.onValue = ({ value }): void => void found.push(value);
		}
		try {
			parser.write(text);
		} catch (error) {
			throw new Error(`It is not valid JSON. ${messageOf(error)}`);
		}
		for (const one of found.splice(0))
			yield* isFields(one) && Array.isArray(one.data) ? one.data : [one];
	}
	try {
		if (parser && !parser.isEnded) parser.end();
	} catch {
		throw new Error('It is cut short. Save it again.');
	}
}

/** Newest first. It only reads. */
export async function* executionsAt(
	address: string,
	workflowId: string,
	key: string,
): AsyncGenerator {
	const url = new URL(
		`${address.replace(/\/+(?:api\/v1(?:\/executions)?\/?)?$/, '')}/api/v1/executions`,
	);
	url.search = new URLSearchParams({
		workflowId,
		includeData: 'true',
		limit: `${PAGE_SIZE}`,
	}).toString();
	for (;;) {
		const response = await fetch(url, {
			headers: { 'X-N8N-API-KEY': key },
			// A redirect would carry the key to another host.
			redirect: 'error',
			signal: AbortSignal.timeout(PAGE_TIMEOUT_MS),
		}).catch((error: Error) => {
			throw new Error(`n8n did not answer. ${messageOf(error.cause ?? error)}`);
		});
		if ([401, 403].includes(response.status)) {
			throw new Error(
				'n8n refused N8N_API_KEY. Make a key that may list executions, under Settings > n8n API.',
			);
		}
		const page: unknown = await response.json().catch(() => undefined);
		if (!isFields(page) || !Array.isArray(page.data)) {
			throw new Error(`It answered ${response.status}, and not as n8n's public API does.`);
		}
		yield* page.data;
		if (typeof page.nextCursor !== 'string') return;
		url.searchParams.set('cursor', page.nextCursor);
	}
}
