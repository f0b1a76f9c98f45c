import { SAY } from '../../core/languages';
import { formatTime } from '../../core/values/written';
import { titleOf } from '../../records/cases/account/display';
import type { Notice } from '../../records/cases/notices/notice';
import { caseLines, fieldsOf } from './fields';

export function headlineOf({ cases, language, kind = 'opened' }: Notice): string {
	const say = SAY[language].channels;
	const [only] = cases;
	const title =
		only && cases.length === 1 ? titleOf(only, language) : say.severalCases(cases.length);
	return kind === 'opened' ? title : `${say.kinds[kind]} · ${title}`;
}

/** The earliest deadline, or the warning that nothing was stored. */
export function footerOf({ cases, language, stored }: Notice): string {
	const say = SAY[language].channels;
	if (!stored) return say.notStored;
	const deadline = Math.min(...cases.map((one) => one.deadline));
	return `${say.deadline}: ${formatTime(deadline, language, cases[0]?.matter.timeZone ?? 'UTC')}`;
}

/** A notice without markup, for any channel. */
export function plainMessage(notice: Notice): string {
	const { cases, language, link } = notice;
	const parts = [headlineOf(notice)];
	if (notice.isDigest) parts.push(caseLines(notice).join('\n'));
	for (const [index, one] of notice.isDigest ? [] : cases.entries()) {
		if (cases.length > 1) parts.push(`${index + 1}. ${titleOf(one, language)}`);
		// Indented, so that a customer's line cannot pass for a label or for the link.
		parts.push(
			...fieldsOf(one, notice).map(({ label, text }) => `${label}:\n${text.replace(/^/gm, '  ')}`),
		);
	}
	if (link) parts.push(`${SAY[language].channels.open}:\n${link}`);
	return [...parts, footerOf(notice)].join('\n\n');
}
