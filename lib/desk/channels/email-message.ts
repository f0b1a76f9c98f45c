import { SAY } from '../../core/languages';
import { html, type Html } from '../../core/text/html';
import { type ShownCase, titleOf } from '../../records/cases/account/display';
import type { Notice } from '../../records/cases/notices/notice';
import { caseLines, fieldsOf } from './fields';
import { footerOf, headlineOf, plainMessage } from './plain-message';

// Mail clients drop style sheets, so the styles are inline.
const QUIET = 'color:#57606a;font-size:13px';

function caseHtml(one: ShownCase, notice: Notice): Html {
	const { language } = notice;
	const fields = fieldsOf(one, notice).map(({ label, text }) => {
		const lines = text.split('\n').map((line, index) => html`${index > 0 && html`<br />`}${line}`);
		return html`<p style="margin:14px 0 2px;font-weight:600;${QUIET}">${label}</p>
			<div style="overflow-wrap:anywhere">${lines}</div>`;
	});
	const title = html`<h2 style="font-size:17px;margin:28px 0 0">${titleOf(one, language)}</h2>`;
	return html`${notice.cases.length > 1 && title}${fields}`;
}

export function emailMessage(
	notice: Notice,
	notAttached: readonly string[] = [],
): { subject: string; text: string; html: string } {
	const say = SAY[notice.language].channels;
	const remark = notAttached.length > 0 ? say.notAttached(notAttached.join(', ')) : undefined;
	// The button comes first: clients clip a long message at its end.
	const button =
		notice.link &&
		html`<p style="margin:18px 0">
			<a
				href="${notice.link}"
				style="background:#1f2933;color:#ffffff;padding:12px 20px;border-radius:8px;text-decoration:none;display:inline-block"
				>${say.open}</a
			>
		</p>`;
	const cases = notice.isDigest
		? caseLines(notice).map((line) => html`<div>${line}</div>`)
		: notice.cases.map((one) => caseHtml(one, notice));
	const body = html`<!doctype html>
		<html lang="${notice.language}">
			<body
				style="font:16px/1.5 system-ui,sans-serif;color:#1f2933;max-width:640px;margin:auto;padding:16px"
			>
				<h1 style="font-size:20px;margin:0">${headlineOf(notice)}</h1>
				<p style="margin:4px 0;${QUIET}">${footerOf(notice)}</p>
				${button} ${cases} ${remark && html`<p style="${QUIET}">${remark}</p>`}
			</body>
		</html>`;
	return {
		subject: `[Holdpoint] ${headlineOf(notice)}`,
		text: plainMessage(notice) + (remark ? `\n\n${remark}` : ''),
		html: body.markup,
	};
}
