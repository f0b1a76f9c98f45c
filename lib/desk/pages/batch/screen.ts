// Several cases as one list, with one box and one name.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import { shorten } from '../../../core/text/shorten';
import type { Case } from '../../../core/types/case';
import { formatMoney } from '../../../core/values/written';
import { amountOf, fieldInWords, subjectOf } from '../../../records/cases/account/display';
import { maskedText } from '../../../records/cases/account/masking';
import { signalInWords } from '../../../records/cases/account/wording';
import { rejectedBefore } from '../../../records/cases/finding/earlier';
import { groupAlike } from '../../../records/saved-answers/alike';
import { catalogCases } from '../../metrics/catalog';
import { type Audience, buttons, neededChoice, typedText, writingBox } from '../case/composer';
import { argumentRows, hasReader } from '../case/deciding';
import { hasGoneWrong, resultLine } from '../case/settled';
import { CASE_STYLE } from '../case/style';
import { customerOf } from '../customer';
import { hidden, nameField, notice, postForm, tag } from '../elements';
import type { Screen } from '../page';
import { settledLine } from '../settled-line';
import { type Sitting, typedIn } from '../sitting';
import { type BatchActed, canBeApprovedUnopened, tickedIn } from './act';

const MAX_SUMMARY = 240;

/** Like cases: one action in one currency stopped for one reason, or one question in other words. */
function groupsOf(cases: readonly Case[]): Case[][] {
	const byKind = Map.groupBy(cases, ({ signal, matter: { proposal, barred } }) =>
		JSON.stringify([signal, proposal?.action, proposal?.currency, barred]),
	);
	return [...byKind.values()].flatMap((kind) => {
		if (kind[0]?.guard !== 'coverageGate') return [kind];
		const alike = groupAlike(kind, (one) => ({
			text: one.brief.asked ?? '',
			language: one.language,
		}));
		const alone = alike.filter(({ length }) => length === 1).flat();
		return [...alike.filter(({ length }) => length > 1), alone].filter(({ length }) => length > 0);
	});
}

/** "3 cases, R$ 2.700,00 in all". An amount that cannot be read is said not to be in it. */
function countAndTotal(group: readonly Case[], language: Language): string {
	const say = SAY[language].batch;
	const amounts = group.flatMap((one) => amountOf(one) ?? []);
	if (amounts.length === 0) return say.count(group.length);
	const sum = Number(amounts.reduce((total, amount) => total + amount, 0).toFixed(6));
	const total = formatMoney(sum, language, group[0]?.matter.proposal?.currency);
	const unread = group.length - amounts.length;
	return say.total(say.count(group.length), total) + (unread > 0 ? ` ${say.unread(unread)}` : '');
}

function headingOf(group: readonly Case[], language: Language): Html {
	const { signal = '', matter } = group[0] ?? {};
	const words = [
		matter?.proposal && inWords(matter.proposal.action),
		signalInWords(signal, language),
	];
	return html`<div>
		<h2>${words.filter(Boolean).join(' · ')}</h2>
		<p class="quiet">${countAndTotal(group, language)}</p>
	</div>`;
}

function row(one: Case, suspect: ReadonlySet<string>, sitting: Sitting, isTicked?: boolean): Html {
	const { language, timeZone, caseUrl } = sitting;
	const say = SAY[language];
	const subject = subjectOf(one, language) ?? signalInWords(one.signal, language);
	const args = argumentRows(one, sitting).map((pair) => pair.join(': '));
	const isOpen = one.status === 'open';
	const lines = [
		[customerOf(one), ...args].filter(Boolean).join(' · '),
		isOpen ? fieldInWords(one, 'why', language) : settledLine(one, language, timeZone),
	];
	const result = maskedText(one.matter, resultLine(one, language));
	const tags = [
		isOpen && one.claimedBy && tag(say.inbox.claimedBy(one.claimedBy), 'claimed'),
		suspect.has(one.id) && tag(say.batch.rejectedBefore, 'urgent'),
		result && tag(shorten(result, MAX_SUMMARY), hasGoneWrong(one) && 'urgent'),
	];
	const field = html`name="case" value="${one.id}" ${isTicked && 'checked'}`;
	const title =
		isTicked === undefined
			? html`<strong>${subject}</strong>`
			: html`<label class="check"><input type="checkbox" ${field} />${subject}</label>`;
	const named = html`aria-label="${say.batch.open}: ${subject}"`;
	const open = caseUrl
		? html`<a href="${caseUrl(one.id)}" ${named}>${say.batch.open}</a>`
		: html`<button class="link" name="open" value="${one.id}" formnovalidate ${named}>
				${say.batch.open}
			</button>`;
	return html`<li>
		<div>
			${title}
			<p class="quiet">
				${lines.map((line) => line && html`${shorten(line, MAX_SUMMARY)}<br />`)}${tags}
			</p>
		</div>
		${open}
	</li>`;
}

function card(heading: Content, rows: Content, tool?: Content): Html {
	return html`<section class="card">
		<div class="bar">${heading}${tool}</div>
		<ul class="items">
			${rows}
		</ul>
	</section>`;
}

function confirmation(
	cases: readonly Case[],
	suspect: ReadonlySet<string>,
	sitting: Sitting,
): Content {
	const { language } = sitting;
	const say = SAY[language].batch;
	const kept = Object.fromEntries(
		['name', 'to', 'text', 'reason', 'needed'].map((name) => [name, typedIn(sitting, name)]),
	);
	const { text } = typedText(sitting);
	return html`<h1>${say.confirmTitle(say.count(cases.length))}</h1>
		${hidden({ ...kept, reviewed: 'yes' })} ${cases.map(({ id }) => hidden({ case: id }))}
		${groupsOf(cases).map((group) =>
			card(
				headingOf(group, language),
				group.map((one) => row(one, suspect, sitting)),
			),
		)}
		${text?.trim() && html`<p class="note text">${text}</p>`}
		${buttons([
			{
				field: 'together',
				value: 'approved',
				label: say.confirm(say.count(cases.length)),
				look: 'primary',
			},
			{ field: 'do', value: 'refresh', label: say.back },
		])}`;
}

function composer(open: readonly Case[], acted: BatchActed, sitting: Sitting): Html {
	const say = SAY[sitting.language].batch;
	const writes = open.some(hasReader);
	const hasActions = open.some(({ matter, verb }) => matter.proposal || verb === 'authorize');
	const offered: [Audience, ...Audience[]] = !writes
		? ['team']
		: hasActions
			? ['team', 'customer']
			: ['customer', 'team'];
	return html`<div class="card composer">
		${writingBox(offered, acted.isSpent ? {} : typedText(sitting), sitting)}
		${neededChoice(sitting, !acted.isSpent)} ${nameField(sitting)}
		${buttons([
			open.some(canBeApprovedUnopened) && {
				field: 'together',
				value: 'approved',
				label: say.approve,
				look: 'primary',
				tabs: ['team'],
			},
			writes && {
				field: 'together',
				value: 'replied',
				label: say.reply,
				look: 'primary',
				tabs: ['customer'],
			},
			{ field: 'together', value: 'rejected', label: say.reject, look: 'danger', tabs: ['team'] },
		])}
	</div>`;
}

export async function batchScreen(
	cases: readonly Case[],
	acted: BatchActed,
	sitting: Sitting,
	{ title, back }: { title: string; back?: Content },
): Promise<Screen> {
	const { db, form, language } = sitting;
	const say = SAY[language].batch;
	const open = cases.filter(({ status }) => status === 'open');
	const done = cases.filter(({ status }) => status !== 'open');
	await catalogCases(db, sitting.now, 1);
	const suspect = await rejectedBefore(db, open);
	const ticked = new Set(tickedIn(open, sitting));
	const groups = groupsOf(open).map((group) => {
		const isNamed = group.some(({ id }) => id === form?.get('all'));
		// One that was rejected before is never swept along with the rest.
		const isTicked = (one: Case): boolean => ticked.has(one) || (isNamed && !suspect.has(one.id));
		const all = html`<button class="small" name="all" value="${group[0]?.id}" formnovalidate>
			${say.tickAll}
		</button>`;
		const rows = group.map((one) => row(one, suspect, sitting, isTicked(one)));
		return card(headingOf(group, language), rows, group.length > 1 && all);
	});
	const list = html`${back && html`<div class="bar">${back}</div>`}
		<h1>${title}</h1>
		<p class="quiet">${say.stillOpen(open.length)}</p>
		${notice(acted.notice)} ${groups}
		${open.length > 0 ? composer(open, acted, sitting) : hidden({ name: typedIn(sitting, 'name') })}
		${
			done.length > 0 &&
			card(
				html`<h2>${SAY[language].inbox.filters.settled}</h2>`,
				done.map((one) => row(one, suspect, sitting)),
			)
		}`;
	const content = acted.toConfirm ? confirmation(acted.toConfirm, suspect, sitting) : list;
	return {
		title,
		status: acted.status,
		style: CASE_STYLE,
		isTypedIn: true,
		content: postForm(sitting, { list: 'yes' }, content, 'top'),
	};
}
