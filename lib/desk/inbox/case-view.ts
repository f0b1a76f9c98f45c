import { SAY } from '../../core/languages';
import { type Content, html, type Html } from '../../core/text/html';
import type { Case } from '../../core/types/case';
import { signalInWords } from '../../records/cases/account/wording';
import { expireCases } from '../../records/cases/ending/expire';
import { caseOfRow, findCase } from '../../records/cases/find';
import { listCases, sharedCauses } from '../../records/cases/finding/list';
import { MAX_CASES_PER_HANDOFF } from '../../records/cases/limits';
import { inScopes, isInScopes } from '../../store/scopes';
import { actOnBatch } from '../pages/batch/act';
import { batchScreen } from '../pages/batch/screen';
import { actOn } from '../pages/case/act';
import { sideCard } from '../pages/case/context';
import { caseScreen } from '../pages/case/screen';
import { linkTo, type View, type Visit } from './frame/view';

const LISTED_TOGETHER = 2 * MAX_CASES_PER_HANDOFF;

export async function caseFor({ db, scopes }: Visit, id: string): Promise<Case | undefined> {
	const one = await findCase(db, id);
	return one && isInScopes(scopes, one.scope) ? one : undefined;
}

function backToList({ language }: Visit): Html {
	return html`<a href="?">← ${SAY[language].inbox.back}</a>`;
}

async function sameCause({ scope, signal, status }: Case, visit: Visit): Promise<Content> {
	const say = SAY[visit.language].batch;
	const causes = status === 'open' ? await sharedCauses(visit.db, [scope], visit.now) : [];
	const cause = causes.find((one) => one.scope === scope && one.signal === signal);
	const link = linkTo({ view: 'together', scope, signal });
	return (
		cause &&
		sideCard(
			say.sameCause,
			html`<p><a href="${link}">${say.together(say.count(cause.count))}</a></p>`,
		)
	);
}

/** So that a reviewer goes from case to case without the list. */
async function nextCase({ db, scopes, reviewer, language, now }: Visit): Promise<Content> {
	const open = await listCases(db, { status: 'open', scopes }, { offset: 0, limit: 25 }, now);
	const next = open.find(({ claimedBy = reviewer }) => claimedBy === reviewer);
	return (
		next &&
		html`<p>
			<a href="${linkTo({ view: 'case', id: next.id })}">${SAY[language].inbox.nextCase} →</a>
		</p>`
	);
}

export const caseView: View = {
	under: 'cases',
	async show(visit) {
		const id = visit.query.get('id') ?? '';
		const before = await caseFor(visit, id);
		if (!before) return undefined;
		await expireCases(visit.db, visit.now, [id]);
		const acted = await actOn((await caseFor(visit, id)) ?? before, visit);
		const one = await caseFor(visit, id);
		if (!one) return undefined;
		const screen = await caseScreen(one, acted, visit, {
			back: backToList(visit),
			beside: await sameCause(one, visit),
			onward: one.status !== 'open' && (await nextCase(visit)),
		});
		return { ...screen, wakes: acted.wakes ? [one.handoffId] : [] };
	},
};

/** The open cases that one cause has stopped, to be settled with one answer. */
export const togetherView: View = {
	under: 'cases',
	async show(visit) {
		const { db, query, form, scopes, language, now } = visit;
		const [scope, signal] = [query.get('scope'), query.get('signal')];
		if (!scope || !signal) return undefined;
		const ids = form?.getAll('case').slice(0, LISTED_TOGETHER) ?? [];
		const ticked = async (): Promise<Case[]> => {
			const cases = db.selectFrom('cases').selectAll().where(inScopes(scopes));
			return ids.length === 0
				? []
				: (await cases.where('id', 'in', ids).orderBy('id').execute()).map(caseOfRow);
		};
		const acted = await actOnBatch(await ticked(), visit);
		const range = { offset: 0, limit: LISTED_TOGETHER };
		const open = await listCases(db, { status: 'open', scope, signal, scopes }, range, now);
		const done = (await ticked()).filter(({ status }) => status !== 'open');
		const screen = await batchScreen([...open, ...done], acted, visit, {
			title: signalInWords(signal, language),
			back: backToList(visit),
		});
		return { ...screen, wakes: acted.decided?.map(({ handoffId }) => handoffId) };
	},
};
