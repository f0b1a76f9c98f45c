// One case's page. It is one form, so that whichever button is pressed, what was typed comes back.
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { HOUR_MS } from '../../../core/time/units';
import type { Case } from '../../../core/types/case';
import { formatFromNow, formatTime } from '../../../core/values/written';
import { titleOf } from '../../../records/cases/account/display';
import { messagesOf } from '../../../records/cases/ending/messages';
import { repairOf } from '../../../records/cases/ending/repair';
import { earlierDecisions } from '../../../records/cases/finding/earlier';
import { scopeNames } from '../../../store/scope-names';
import { catalogCases } from '../../metrics/catalog';
import { customerOf } from '../customer';
import { notice, postForm, tag } from '../elements';
import { documentsOf } from '../files/documents';
import type { Screen } from '../page';
import { nameOf, type Reader, type Sitting } from '../sitting';
import type { Acted } from './act';
import { afterReopening } from './again';
import { contextCards, earlierCard, sideCard, whyCard } from './context';
import { deciding } from './deciding';
import { holdLine } from './give-back';
import { liveUrl } from './parts';
import { settled } from './settled';
import { CASE_STYLE } from './style';
import { AFTERMATH_MS, storyOf } from './timeline';
import { transcript } from './transcript';

export function openTags(
	{ status, deadline, claimedBy }: Case,
	{ language, now }: Reader,
): Content {
	const say = SAY[language].inbox;
	return (
		status === 'open' && [
			tag(say.due(formatFromNow(deadline - now, language)), deadline - now < HOUR_MS && 'urgent'),
			claimedBy && tag(say.claimedBy(claimedBy), 'claimed'),
		]
	);
}

function claimButton({ claimedBy }: Case, sitting: Sitting): Html {
	const say = SAY[sitting.language].inbox;
	const isMine = claimedBy === nameOf(sitting);
	const label = isMine ? say.unclaim : claimedBy ? say.takeOver : say.claim;
	return html`<button class="small" name="do" value="${isMine ? 'unclaim' : 'claim'}">
		${label}
	</button>`;
}

export interface Surroundings {
	/** The way back to a list. */
	back?: Content;
	/** More cards, for beside the conversation. */
	beside?: Content;
	/** Where to go once it is settled. */
	onward?: Content;
}

export async function caseScreen(
	one: Case,
	acted: Acted,
	sitting: Sitting,
	{ back, beside, onward }: Surroundings = {},
): Promise<Screen> {
	const { db, language, timeZone, now } = sitting;
	const say = SAY[language].casePage;
	const isOpen = one.status === 'open';
	await catalogCases(db, now, 1);
	const story = await storyOf(db, one, now);
	const repair = await repairOf(db, one);
	const isKept = (await messagesOf(db, one.id)).some(({ state }) => state === 'kept');
	// The fields to repair stand for the answer that was held back.
	const moments = story.moments.filter(({ role }) => !(repair && isOpen && role === 'held'));
	const hasTalk = moments.some(({ role }) => role !== 'event');
	const goesOn =
		isOpen ||
		story.holds.length > 0 ||
		one.result?.state === 'waiting' ||
		now - (one.decision?.at ?? 0) < AFTERMATH_MS;
	const talk = transcript(
		{ ...story, moments },
		sitting,
		goesOn ? liveUrl(sitting, { case: one.id }, story.moments) : undefined,
	);
	const about = [
		customerOf(one),
		(await scopeNames(db))(one.scope),
		one.segment,
		isOpen && `${SAY[language].channels.deadline}: ${formatTime(one.deadline, language, timeZone)}`,
	];
	const controls = isOpen
		? deciding(one, repair, acted, sitting)
		: await settled(one, story, acted, sitting);
	const status = [
		holdLine(story.holds, sitting),
		isKept && say.kept,
		one.matter.wasReopened &&
			['open', 'approved'].includes(one.status) &&
			afterReopening(one, sitting),
	].map((line) => line && html`<p class="quiet">${line}</p>`);
	const documents = await documentsOf(one.id, sitting);
	const title = titleOf(one, language);
	const content = html`<div class="bar">
			<span>${back}</span>
			<button class="small" name="do" value="refresh" formnovalidate>${say.refresh}</button>
			${isOpen && claimButton(one, sitting)}
		</div>
		<h1>${title}</h1>
		<p class="quiet">${openTags(one, sitting)} ${about.filter(Boolean).join(' · ')}</p>
		<div class="case ${documents && 'papers'}">
			<div class="side first">
				${whyCard(one, sitting)} ${earlierCard(await earlierDecisions(db, one), sitting)}
				${documents && sideCard(say.files.title, documents)}
			</div>
			<div class="card chat work">
				${hasTalk && talk}
				<div class="composer" id="write">${[notice(acted.notice), controls, status, onward]}</div>
			</div>
			<div class="side">
				${beside} ${contextCards(one, moments, sitting)}
				${!hasTalk && html`<div class="card chat">${talk}</div>`}
			</div>
		</div>`;
	const fields = isOpen ? { case: one.id, claimedBy: one.claimedBy } : { about: one.id };
	return {
		title,
		status: acted.status,
		style: CASE_STYLE,
		isTypedIn: true,
		offersFile: !!documents,
		content: postForm(sitting, fields, content, 'write'),
	};
}
