// A notice for a phone or a helpdesk's note: short, with the link whole.
import { SAY } from '../../core/languages';
import { NOTICE_MARK } from '../../core/types/message';
import type { Notice } from '../../records/cases/notices/notice';
import { caseLines, fieldsOf, fitTogether } from './fields';
import { footerOf, headlineOf } from './plain-message';

/** Telegram and WhatsApp Cloud take 4096 characters. */
const MAX_LENGTH = 4000;
const ROOM_FOR_LABELS = 300;

export interface ChatStyle {
	/** Keeps a text from being read as markup. */
	escape?: (text: string) => string;
	link?: (url: string) => string;
	/** Whether a reviewer might answer the message, in the belief that this decides. */
	invitesAnswers?: boolean;
}

function bodyOf(notice: Notice, budget: number): string[] {
	const [only] = notice.cases;
	if (!only || notice.cases.length > 1) return [caseLines(notice, budget).join('\n')];
	const fields = fieldsOf(only, notice).filter(({ recorded }) => recorded);
	// Indented, so that a customer's line cannot pass for a label or for the link.
	const indented = fields.map(({ text }) => text.replace(/^/gm, '  '));
	const texts = fitTogether(indented, budget, notice.language);
	return fields.map(({ label }, at) => `${label}:\n${texts[at]}`);
}

export function chatMessage(notice: Notice, style: ChatStyle): string {
	const { escape = (text) => text, link: linked = (url) => url } = style;
	const say = SAY[notice.language].channels;
	const head = `${NOTICE_MARK} ${escape(headlineOf(notice))}`;
	const call = style.invitesAnswers ? say.openNotAnswer : say.open;
	const end = [...(notice.link ? [`${call}:\n${linked(notice.link)}`] : []), footerOf(notice)];
	const budget = MAX_LENGTH - ROOM_FOR_LABELS - [head, ...end].join().length;
	return [head, ...bodyOf(notice, budget).map(escape), ...end].join('\n\n');
}
