import { hash } from 'node:crypto';
import type { Language } from '../../core/language';
import { type Content, Html, html } from './html';
import { STYLE } from './style';

export interface Page {
	status: number;
	headers: Record<string, string>;
	body: string;
}

export interface PageParts {
	title: string;
	language: Language;
	content: Content;
	status?: number;
	/** The page's own public address. Some browsers do not match 'self' inside a sandbox. */
	address?: string;
	/** Shown beside the product's name. */
	navigation?: Content;
	/** More CSS, after the shared style. */
	style?: string;
}

/**
 * n8n serves a node's page on the editor's own origin, with no policy. This one allows no script,
 * loads nothing, and by its sandbox has no access to that origin's cookies or storage.
 */
function contentSecurityPolicy(style: string, address?: string): string {
	return [
		"default-src 'none'",
		`style-src 'sha256-${hash('sha256', style, 'base64')}'`,
		`form-action 'self' ${address ? new URL(address).origin : ''}`.trim(),
		"base-uri 'none'",
		"frame-ancestors 'none'",
		'sandbox allow-forms',
	].join('; ');
}

export function page({
	title,
	language,
	content,
	status = 200,
	address,
	navigation,
	style = '',
}: PageParts): Page {
	const css = STYLE + style;
	const document = html`<!doctype html>
		<html lang="${language}">
			<head>
				<meta charset="utf-8" />
				<meta name="viewport" content="width=device-width, initial-scale=1" />
				<title>${title} · Holdpoint</title>
				${new Html(`<style>${css}</style>`)}
			</head>
			<body>
				<header>
					<p class="brand">Holdpoint</p>
					${navigation}
				</header>
				<main>${content}</main>
			</body>
		</html>`;
	return {
		status,
		body: document.markup,
		headers: {
			'Content-Type': 'text/html; charset=utf-8',
			'Content-Security-Policy': contentSecurityPolicy(css, address),
			'Cache-Control': 'no-store',
			'Referrer-Policy': 'no-referrer',
			'X-Content-Type-Options': 'nosniff',
			'X-Robots-Tag': 'noindex',
		},
	};
}

export function messagePage(status: number, language: Language, title: string, text: string): Page {
	const content = html`<section class="card">
		<h1>${title}</h1>
		<p>${text}</p>
	</section>`;
	return page({ status, language, title, content });
}
