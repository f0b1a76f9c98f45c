import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { DecisionResult } from '../../records/cases/decide';
import { titleOf } from '../../records/cases/display';
import { expireCases } from '../../records/cases/expire';
import { casesOfHandoff } from '../../records/cases/find';
import { historyOf } from '../../records/cases/history';
import type { Store } from '../../store/store';
import { caseCard } from './case-card';
import { submitDecision } from './decision-form';
import { type Content, html } from './html';
import { messagePage, page, type Page } from './page';

export interface Visit {
	/** The caller has checked that the visitor's link is for this handoff. */
	handoffId: string;
	/** The body of a POST. Without one, nothing is decided. */
	form?: URLSearchParams;
	address?: string;
	/** For a page that has no case to take its language from. */
	language: Language;
}

export const STATUS_OF_RESULT: Record<DecisionResult['kind'], number> = {
	decided: 200,
	too_late: 409,
	refused: 422,
	unknown: 404,
};

export function problemPage(
	problem: 'unknown' | 'storeDown' | 'tooLarge',
	language: Language,
): Page {
	const { title, text } = SAY[language].pages[problem];
	return messagePage(
		{ unknown: 404, storeDown: 503, tooLarge: 413 }[problem],
		language,
		title,
		text,
	);
}

export function resultNote(result: DecisionResult | undefined, language: Language): Content {
	const say = SAY[language].pages;
	switch (result?.kind) {
		case 'decided':
			return html`<p class="note good" role="status">${say.saved}</p>`;
		case 'too_late':
			return html`<p class="note bad" role="alert">${say.tooLate}</p>`;
		case 'refused':
			return html`<p class="note bad" role="alert">${result.problem}</p>`;
		default:
			return undefined;
	}
}

/** The page that a handoff's link opens. It shows and decides that handoff's cases, and no others. */
export async function visitHandoff(
	db: Store,
	visit: Visit,
	now: number,
): Promise<{ page: Page; result?: DecisionResult }> {
	const { handoffId, form } = visit;
	const before = await casesOfHandoff(db, handoffId);
	const answered = form && before.find((one) => one.id === form.get('case'));
	if (!before[0] || (form && !answered))
		return { page: problemPage('unknown', before[0]?.language ?? visit.language) };

	const result = answered && (await submitDecision(db, answered, form, { via: 'link' }, now));
	await expireCases(
		db,
		now,
		before.map((one) => one.id),
	);
	const cases = await casesOfHandoff(db, handoffId);
	const { language } = before[0];
	const several = cases.length > 1;
	const title = several
		? SAY[language].channels.severalCases(cases.length)
		: titleOf(before[0], language);

	// The page opens at its top, so what needs the reviewer comes first.
	const rank = ({ id, status }: (typeof cases)[number]): number =>
		id === answered?.id && result?.kind !== 'decided' ? 0 : status === 'open' ? 1 : 2;
	const cards: Content[] = [];
	for (const one of cases.sort((a, b) => rank(a) - rank(b))) {
		const state = {
			language,
			name: form?.get('name') ?? undefined,
			typed: one.id === answered?.id ? form : undefined,
		};
		cards.push(caseCard(one, await historyOf(db, one.id), state, several ? 'h2' : 'h1'));
	}
	const open = cases.filter((one) => one.status === 'open').length;
	const heading =
		several &&
		html`<h1>${title}</h1>
			<p class="quiet">${SAY[language].pages.stillOpen(open)}</p>`;
	const content = [heading, resultNote(result, language), cards];
	return {
		result,
		page: page({
			title,
			language,
			content,
			status: result && STATUS_OF_RESULT[result.kind],
			address: visit.address,
		}),
	};
}
