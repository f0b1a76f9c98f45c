import { hash } from 'node:crypto';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { type Content, Html, html } from '../../core/text/html';
import { FRAME_STYLE, STYLE } from './style';

export interface Page {
	status: number;
	headers: Record<string, string>;
	body: string;
	/** A file's content, in place of the body. */
	bytes?: Buffer;
}

/** What a page shows, whichever way the visitor came. */
export interface Screen {
	title: string;
	content: Content;
	status?: number;
	/** CSS of its own. The page's policy allows no `style` attributes. */
	style?: string;
	/** Whether people type here, so that Back must find it as they left it. */
	isTypedIn?: boolean;
	/** Whether it links to a download, which a sandbox must allow. */
	offersFile?: boolean;
}

export interface PageParts extends Screen {
	language: Language;
	/** The page's own public address. Some browsers do not match 'self' inside a sandbox. */
	address?: string;
	/** Shown beside the product's name. */
	navigation?: Content;
}

export const PRIVATE_HEADERS = {
	'Cache-Control': 'no-store',
	'Referrer-Policy': 'no-referrer',
	'X-Content-Type-Options': 'nosniff',
	'X-Robots-Tag': 'noindex',
};

/**
 * n8n serves a node's page on the editor's own origin, with no policy. This one allows no script,
 * loads nothing from elsewhere, and by its sandbox has no access to that origin's cookies or storage.
 */
function served(
	{ title, language, status = 200 }: PageParts,
	css: string,
	body: Html,
	policy: string[],
): Page {
	const document = html`<!doctype html>
		<html lang="${language}">
			<head>
				<meta charset="utf-8" />
				<meta name="viewport" content="width=device-width, initial-scale=1" />
				<title>${title} · Holdpoint</title>
				${new Html(`<style>${css}</style>`)}
			</head>
			<body>
				${body}
			</body>
		</html>`;
	const style = `style-src 'sha256-${hash('sha256', css, 'base64')}'`;
	return {
		status,
		body: document.markup,
		headers: {
			...PRIVATE_HEADERS,
			'Content-Type': 'text/html; charset=utf-8',
			'Content-Security-Policy': ["default-src 'none'", style, "base-uri 'none'", ...policy].join(
				'; ',
			),
		},
	};
}

export function page(parts: PageParts): Page {
	const own = `'self' ${parts.address ? new URL(parts.address).origin : ''}`.trim();
	const body = html`<header>
			<p class="brand">Holdpoint</p>
			${parts.navigation}
		</header>
		<main>${parts.content}</main>`;
	const whole = served(parts, STYLE + (parts.style ?? ''), body, [
		...['form-action', 'frame-src', 'img-src'].map((what) => `${what} ${own}`),
		"frame-ancestors 'none'",
		parts.offersFile ? 'sandbox allow-forms allow-downloads' : 'sandbox allow-forms',
	]);
	// Under no-store, Back to a page that a button led to ends at the browser's error.
	if (parts.isTypedIn) whole.headers['Cache-Control'] = 'private, no-cache';
	return whole;
}

/**
 * For a frame in one of these pages. Their sandbox leaves them no origin for `frame-ancestors` to
 * name, so a frame holds nothing to press. It also stops a meta refresh, but not the header.
 */
export function framedPage(parts: PageParts, refreshSeconds?: number): Page {
	const whole = served(parts, FRAME_STYLE, html`${parts.content}`, [
		"form-action 'none'",
		'sandbox',
	]);
	if (refreshSeconds) whole.headers.Refresh = String(refreshSeconds);
	return whole;
}

export function messagePage(status: number, language: Language, title: string, text: string): Page {
	const content = html`<section class="card">
		<h1>${title}</h1>
		<p>${text}</p>
	</section>`;
	return page({ status, language, title, content });
}

const STATUS_OF_PROBLEM = { unknown: 404, storeDown: 503, tooLarge: 413 };

export function problemPage(problem: keyof typeof STATUS_OF_PROBLEM, language: Language): Page {
	const { title, text } = SAY[language].pages[problem];
	return messagePage(STATUS_OF_PROBLEM[problem], language, title, text);
}
