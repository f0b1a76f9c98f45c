// What stands beside the conversation. Whatever the page shows elsewhere is left out, so each thing is read once.
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import type { Case } from '../../../core/types/case';
import { fieldInWords, subjectOf, taskOf } from '../../../records/cases/account/display';
import { maskedText } from '../../../records/cases/account/masking';
import { accountInWords, signalInWords } from '../../../records/cases/account/wording';
import { shownArguments } from '../../../records/cases/ending/edits';
import { pairs } from '../elements';
import { settledLine } from '../settled-line';
import type { Sitting } from '../sitting';
import type { Moment } from './timeline';

export function sideCard(title: string, content: Content): Html {
	return html`<section class="card">
		<h2>${title}</h2>
		${content}
	</section>`;
}

export function whyCard(one: Case, { language }: Sitting): Html {
	const say = SAY[language].cases;
	const why = fieldInWords(one, 'why', language);
	const { proposal, barred } = one.matter;
	const isOpen = one.status === 'open';
	const notDone = (one.brief.notDone ?? '')
		.split('\n')
		.filter((line) => line && !(proposal && line.startsWith(`${proposal.action} (`)));
	return html`<section class="card why">
		<h2>${say.labels.why}</h2>
		<p><strong>${signalInWords(one.signal, language)}</strong></p>
		${why && html`<p class="text">${why}</p>`}
		${isOpen && notDone.map((line) => html`<p class="quiet text">${accountInWords(line, language)}</p>`)}
		${isOpen && barred && html`<p class="quiet">${taskOf(one, language)}</p>`}
	</section>`;
}

/** The words with which a sentence of the brief begins. */
function openingOf(sentence: (rest: string) => string): string {
	return sentence('\0').split('\0')[0] ?? '';
}

function deeds(one: Case, own: readonly Moment[]): string[] {
	const say = SAY[one.language].cases;
	const { did = '' } = one.brief;
	const draftAt =
		one.matter.draft === undefined ? -1 : `\n${did}`.indexOf(`\n${openingOf(say.drafted)}`);
	const has = (role: Moment['role']): boolean => own.some((moment) => moment.role === role);
	const shownElsewhere = [
		...(one.matter.proposal ? [openingOf(say.proposed)] : []),
		...(has('tool')
			? Object.values(say.call)
					.filter((call) => call !== say.call.started)
					.map(openingOf)
			: []),
		...(has('evidence') ? [say.searched] : []),
	];
	return (draftAt < 0 ? did : did.slice(0, draftAt))
		.split('\n')
		.filter((line) => line && !shownElsewhere.some((opening) => line.startsWith(opening)));
}

function collected(one: Case, own: readonly Moment[]): Content[] {
	const say = SAY[one.language].cases;
	const args = shownArguments(one.matter).map(({ label, text }) => `${label}: ${text}`);
	const hasEvidence = own.some(({ role }) => role === 'evidence');
	const lines = (one.brief.collected ?? '')
		.split('\n')
		.filter((line) => line && !args.some((argument) => `.${line}`.endsWith(`.${argument}`)))
		.filter((line) => !line.startsWith(`${say.conversation}: `))
		.filter((line) => !(hasEvidence && line.startsWith(say.closestPassage)));
	return lines.map((line) => {
		const [, name, value] = /^(\S{1,200}): (.*)$/.exec(line) ?? [];
		// A webhook's fields all begin with the same word.
		const label = name && inWords(name.replace(/^body\./, ''));
		return label ? pairs([[label, value]]) : html`<p class="text">${line}</p>`;
	});
}

export function contextCards(
	one: Case,
	moments: readonly Moment[],
	{ language }: Sitting,
): Content {
	const { labels } = SAY[language].cases;
	const own = moments.filter(
		(moment) => 'requestId' in moment && moment.requestId === one.requestId,
	);
	const did = deeds(one, own).join('\n');
	const known = collected(one, own);
	return [
		did && sideCard(labels.did, html`<p class="text">${accountInWords(did, language)}</p>`),
		known.length > 0 && sideCard(labels.collected, known),
	];
}

export function earlierCard(earlier: readonly Case[], sitting: Sitting): Content {
	const { language, timeZone, caseUrl } = sitting;
	const entries = earlier.map((one) => {
		const subject = subjectOf(one, language) ?? signalInWords(one.signal, language);
		const reason = maskedText(one.matter, one.decision?.reason);
		return html`<li class="${one.status === 'rejected' && 'note bad'}">
			${caseUrl ? html`<a href="${caseUrl(one.id)}">${subject}</a>` : subject}
			<p class="quiet">${settledLine(one, language, timeZone)}</p>
			${reason && html`<p class="text">${reason}</p>`}
		</li>`;
	});
	return (
		entries.length > 0 &&
		sideCard(
			SAY[language].casePage.earlier,
			html`<ul>
				${entries}
			</ul>`,
		)
	);
}
