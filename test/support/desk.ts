// The inbox on a store of the test's own, with no n8n: by plain calls, or on a port for a browser.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type Language, readLanguage } from '../../lib/core/language';
import type { Entry } from '../../lib/core/types/turn';
import { newId } from '../../lib/core/values/new-id';
import { type Inbox, serveInbox } from '../../lib/desk/inbox/serve';
import { recordTurns } from '../../lib/records/conversations/turns';
import type { Store } from '../../lib/store/store';
import { NOW } from './cases';

export const REVIEWERS = [
	{ name: 'primeira', password: 'first:password' },
	{ name: 'segunda', password: 'second-password' },
];

export const basic = (name: string, password: string) =>
	`Basic ${Buffer.from(`${name}:${password}`).toString('base64')}`;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const unescaped = (markup: string) =>
	markup.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]!);

/** What a person reads on a page. */
export function wordsOf(body: string) {
	return unescaped(body.replace(/<style>[^]*?<\/style>|<[^>]*>/g, ' ')).replace(/\s+/g, ' ');
}

export function hiddenFieldsOf(body: string) {
	const inputs = body.matchAll(/<input type="hidden" name="([^"]*)" value="([^"]*)"/g);
	return [...inputs].map(([, name, value]): [string, string] => [name!, unescaped(value!)]);
}

export function frameOf(body: string) {
	return unescaped(/<iframe[^>]* src="\?([^"]*)"/.exec(body)![1]!);
}

export function deskOn(db: Store, own: Partial<Inbox> = {}) {
	const inbox = {
		store: async () => db,
		reviewers: REVIEWERS,
		timeZone: 'America/Sao_Paulo',
		...own,
	};
	const clock = { now: NOW };
	const clientAddress = newId();
	const serve = async (
		query: string,
		form?: URLSearchParams,
		authorization?: string,
		language?: Language,
	) => {
		const request = {
			query: new URLSearchParams(query),
			form,
			authorization,
			language,
			clientAddress,
		};
		return (await serveInbox(inbox, request, (clock.now += 1000))).page;
	};

	/** A tab of a browser, which sends its page's hidden fields with each press. */
	async function tab(query: string, who: number | 'link' = 0, language: Language = 'en') {
		const reviewer = who === 'link' ? undefined : REVIEWERS[who]!;
		const login = reviewer && basic(reviewer.name, reviewer.password);
		let sent: URLSearchParams | undefined;
		const load = async () => {
			const { status, body, headers } = await serve(query, sent, login, language);
			return Object.assign(shown, { status, body, headers, words: wordsOf(body) });
		};
		const shown = {
			status: 0,
			body: '',
			words: '',
			headers: {} as Record<string, string>,
			reload: async (): Promise<void> => void (await load()),
			async press(fields: Record<string, string | string[]>): Promise<void> {
				const typed = Object.entries(fields).flatMap(([name, values]) =>
					[values].flat().map((value): [string, string] => [name, value]),
				);
				sent = new URLSearchParams([
					...typed,
					...hiddenFieldsOf(shown.body).filter(([name]) => !(name in fields)),
				]);
				await load();
			},
		};
		return await load();
	}

	async function listen() {
		const server = createServer(async (request, response) => {
			const form = request.method === 'POST' ? new URLSearchParams(await text(request)) : undefined;
			const { authorization, 'accept-language': accepted } = request.headers;
			const query = new URL(request.url!, 'http://inbox').search;
			const page = await serve(query, form, authorization, readLanguage(accepted?.slice(0, 2)));
			response.writeHead(page.status, page.headers).end(page.bytes ?? page.body);
		});
		await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
		const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/inbox`;
		return { url, close: () => server.close().closeAllConnections() };
	}

	return { clock, serve, tab, listen };
}

/** Adds entries to a conversation, a second apart, the last at `at`. */
export async function say(
	db: Store,
	of: { id: string; scope: string; conversationId: string },
	entries: Entry[],
	at = NOW,
) {
	await recordTurns(
		db,
		entries.map((entry, n) => ({ of, entry, at: at - 1000 * (entries.length - 1 - n) })),
	);
}

/** A PDF of one page with these lines. Readers rebuild the table of offsets that it lacks. */
export function pdfOf(...lines: string[]) {
	const stream = `BT /F1 16 Tf 60 770 Td 28 TL ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
	const objects = [
		'<< /Type /Catalog /Pages 2 0 R >>',
		'<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
		'<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
		`<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
		'<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
	];
	const body = objects.map((object, n) => `${n + 1} 0 obj\n${object}\nendobj\n`).join('');
	return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, 'latin1');
}
