import { SAY } from '../../../core/languages';
import { MAX_LINK_LENGTH } from '../../../core/limits';
import { type Content, html } from '../../../core/text/html';
import { formatTime } from '../../../core/values/written';
import { scopeNames } from '../../../store/scope-names';
import { type ConfidentError, type ErrorResult, linkError, listErrors } from '../../metrics/errors';
import { findPassedVerdicts } from '../../metrics/passed';
import { postForm } from '../../pages/elements';
import { tabs } from '../frame/controls';
import { paged } from '../frame/paging';
import { linkTo, type View, type Visit } from '../frame/view';
import { outcomeOf, reportForm, reportIfAsked, verdictCard } from './verdict-card';

const SHOWN = ['open', 'linked', 'report'] as const;

async function linkIfAsked({
	db,
	form,
	reviewer,
	scopes,
	now,
}: Visit): Promise<ErrorResult | undefined> {
	if (form?.get('do') !== 'link') return undefined;
	const [verdictId, linkedTo] = [form.get('verdictId') ?? '', form.get('linkedTo') ?? ''];
	return await linkError(db, { verdictId, by: reviewer, linkedTo, scopes }, now);
}

function account(error: ConfidentError, visit: Visit): Content {
	const { language, timeZone } = visit;
	const say = SAY[language].review;
	const fields = html`<label
			>${say.ruleOrSignal}<input
				name="linkedTo"
				maxlength="${MAX_LINK_LENGTH}"
				autocomplete="off"
				required
		/></label>
		<div class="buttons"><button>${say.link}</button></div>`;
	return [
		html`<div class="note">
			<p class="text">${error.description}</p>
			<p class="quiet">${say.reportedBy(error.by, formatTime(error.at, language, timeZone))}</p>
		</div>`,
		error.linkedTo === null
			? postForm(visit, { do: 'link', verdictId: error.verdictId }, fields)
			: html`<p class="note good">${say.linked(error.linkedTo, error.linkedBy ?? '')}</p>`,
	];
}

async function reportedErrors(visit: Visit, status: 'open' | 'linked'): Promise<Content> {
	const { rows, links } = await paged(visit, (range) =>
		listErrors(visit.db, { status, scopes: visit.scopes }, range),
	);
	if (rows.length === 0)
		return html`<p class="card empty">${SAY[visit.language].review.noErrors}</p>`;
	const nameOf = await scopeNames(visit.db);
	const cards = rows.map(async ({ verdict, ...error }) =>
		verdict
			? await verdictCard(verdict, nameOf(error.scope), visit, account(error, visit))
			: html`<section class="card">${account(error, visit)}</section>`,
	);
	return [await Promise.all(cards), links];
}

async function verdictFinder(visit: Visit): Promise<Content> {
	const { db, query, language } = visit;
	const say = SAY[language].review;
	const id = query.get('q')?.trim() || undefined;
	const { rows, links } = await paged(visit, (range) =>
		findPassedVerdicts(db, { id, scopes: visit.scopes }, range),
	);
	const nameOf = await scopeNames(db);
	return [
		html`<form role="search">
			<input type="hidden" name="view" value="errors" />
			<input type="hidden" name="show" value="report" />
			<label for="q">${say.find}</label>
			<div class="search">
				<input type="search" id="q" name="q" value="${id}" />
				<button>${SAY[language].inbox.search}</button>
			</div>
		</form>`,
		rows.length === 0
			? html`<p class="card empty">${say.noVerdicts}</p>`
			: html`<p class="quiet">${say.latest}</p>`,
		await Promise.all(
			rows.map((one) => verdictCard(one, nameOf(one.scope), visit, reportForm(visit, one.id))),
		),
		links,
	];
}

export const errorList: View = {
	label: (language) => SAY[language].review.errors,
	async show(visit) {
		const { query, language } = visit;
		const say = SAY[language].review;
		const { status, note } = outcomeOf(
			(await reportIfAsked(visit)) ?? (await linkIfAsked(visit)),
			visit,
		);
		const shown = SHOWN.find((name) => name === query.get('show')) ?? 'open';
		const tabBar = tabs(SAY[language].inbox.show, SHOWN, shown, (show) => ({
			text: say.tabs[show],
			href: linkTo({ view: 'errors', show }),
		}));
		return {
			title: say.errors,
			status,
			content: [
				html`<h1>${say.errors}</h1>
					<p class="quiet">${say.errorsNote}</p>`,
				tabBar,
				note,
				await (shown === 'report' ? verdictFinder(visit) : reportedErrors(visit, shown)),
			],
		};
	},
};
