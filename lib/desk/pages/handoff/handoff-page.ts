// The page that a handoff's link opens. It shows and decides that handoff's cases, and no others.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { html } from '../../../core/text/html';
import type { Case } from '../../../core/types/case';
import type { DecisionResult } from '../../../records/cases/ending/decide';
import { expireCases } from '../../../records/cases/ending/expire';
import { casesOfHandoff } from '../../../records/cases/find';
import type { Store } from '../../../store/store';
import { actOnBatch } from '../batch/act';
import { batchScreen } from '../batch/screen';
import { type Acted, actOn } from '../case/act';
import { partOfCase } from '../case/parts';
import { caseScreen } from '../case/screen';
import { page, type Page, problemPage, type Screen } from '../page';
import type { Sitting } from '../sitting';
import { LIST, turnedTo } from './turn-page';

export interface Visit {
	/** The caller has checked that the visitor's link is for this handoff. */
	handoffId: string;
	/** The body of a POST. Without one, nothing is decided. */
	form?: URLSearchParams;
	address?: string;
	/** The link's own, if it still works with more parameters. Live messages and files need that. */
	query?: URLSearchParams;
	/** The browser's, if we speak it. Otherwise the case's. */
	language?: Language;
	timeZone?: string;
	/** Which scopes' cases are shown at this address. By default, all. */
	serves?: (scope: string) => boolean;
}

export interface Visited {
	page: Page;
	result?: DecisionResult;
	/** Whether this visit decided a case or wrote on one, which a waiting execution must act on. */
	wakes?: boolean;
}

export async function visitHandoff(db: Store, visit: Visit, now: number): Promise<Visited> {
	const { handoffId, form, query, address } = visit;
	const read = async (): Promise<Case[]> =>
		(await casesOfHandoff(db, handoffId)).filter(({ scope }) => visit.serves?.(scope) ?? true);
	let cases = await read();
	const due = cases.filter(({ status, deadline }) => status === 'open' && deadline <= now);
	if (
		(
			await expireCases(
				db,
				now,
				due.map(({ id }) => id),
			)
		).length > 0
	)
		cases = await read();
	const [first] = cases;
	const language = visit.language ?? first?.language ?? 'en';
	const unknown = { page: problemPage('unknown', language) };
	if (!first) return unknown;

	const sitting: Sitting = {
		db,
		form,
		language,
		now,
		timeZone: visit.timeZone ?? first.matter.timeZone,
		partUrl:
			query &&
			((part) => `?${new URLSearchParams({ ...Object.fromEntries(query), ...part }).toString()}`),
	};
	const framed = !form && cases.find(({ id }) => id === query?.get('case'));
	const part = query && framed && (await partOfCase(framed, query, sitting));
	if (part) return { page: part };

	const shown = (screen: Screen, { result, wakes }: Acted): Visited => ({
		page: page({ ...screen, language, address }),
		result,
		wakes,
	});
	const several = cases.length > 1;
	const title = SAY[language].channels.severalCases(cases.length);
	const isOfList = form
		? (form.has('list') && !form.has('open')) || form.get('do') === 'list'
		: true;
	if (several && isOfList) {
		const own = form?.get('do') === 'list' ? turnedTo(LIST, sitting) : sitting;
		const acted = await actOnBatch(cases, own);
		return shown(await batchScreen(await read(), acted, own, { title }), acted);
	}

	const id = form ? (form.get('open') ?? form.get('case') ?? form.get('about')) : first.id;
	const before = cases.find((one) => one.id === id);
	if (!before) return unknown;
	const acted = await actOn(before, sitting);
	const after = form ? await read() : cases;
	const one = after.find((it) => it.id === id);
	if (!one) return unknown;
	// After a reply, the case's own page offers to save it.
	if (several && acted.result && acted.isSpent && one.status !== 'replied') {
		const list = turnedTo(LIST, sitting, true);
		return shown(await batchScreen(after, { ...acted, isSpent: false }, list, { title }), acted);
	}
	const back =
		several && html`<button class="link" name="do" value="list" formnovalidate>← ${title}</button>`;
	const own = form?.has('open') ? turnedTo(one.id, sitting) : sitting;
	return shown(await caseScreen(one, acted, own, { back }), acted);
}
