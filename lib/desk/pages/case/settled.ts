// What a settled case shows in place of the box: who decided what, what came of it, and what is left to do.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { masked } from '../../../core/privacy/mask';
import { type Content, html } from '../../../core/text/html';
import type { Case } from '../../../core/types/case';
import { maskedText } from '../../../records/cases/account/masking';
import { dataInWords } from '../../../records/cases/account/wording';
import { findSavedAnswer } from '../../../records/saved-answers/saved-answers';
import { nameField, pairs, textarea } from '../elements';
import { settledLine } from '../settled-line';
import { type Sitting, typedIn } from '../sitting';
import type { Acted } from './act';
import { secondChance } from './again';
import { buttons, typedText, writingBox } from './composer';
import { argumentRows } from './deciding';
import { answerFields, canTeach, typedAnswer } from './teach';
import type { Story } from './timeline';

/** What came of an approved action. */
export function resultLine({ result }: Case, language: Language): string | undefined {
	if (!result) return undefined;
	const said = SAY[language].casePage.results[result.state];
	return result.error ? `${said} ${[result.node, result.error].filter(Boolean).join(': ')}` : said;
}

export function hasGoneWrong({ result }: Case): boolean {
	return result?.state === 'failed' || result?.state === 'not_run';
}

function decisionNote(one: Case, sitting: Sitting): Content {
	const { decision, matter, status } = one;
	const { language } = sitting;
	const say = SAY[language].casePage;
	const reason = maskedText(matter, decision?.reason);
	const result = maskedText(matter, resultLine(one, language));
	const repaired = dataInWords(masked(decision?.repaired, matter.maskedFields), language);
	const tone = status === 'rejected' || hasGoneWrong(one) ? 'bad' : decision && 'good';
	return html`<div class="note ${tone}">
			<p><strong>${settledLine(one, language, sitting.timeZone)}</strong></p>
			${result && html`<p class="text">${result}</p>`}
			${reason && html`<p class="text">${say.reason}: ${reason}</p>`}
			${decision?.needed !== undefined && html`<p class="quiet">${say.wasNeeded} ${decision.needed ? say.yes : say.no}</p>`}
		</div>
		${pairs(repaired ?? argumentRows(one, sitting))}`;
}

async function teaching(one: Case, { moments }: Story, sitting: Sitting): Promise<Content> {
	const { asked } = one.brief;
	const written = moments.flatMap((moment) =>
		moment.role === 'person' && moment.at >= one.at ? moment.text : [],
	);
	if (!asked || !canTeach(one, sitting) || written.length === 0) return undefined;
	const say = SAY[sitting.language].learning;
	const saved = await findSavedAnswer(sitting.db, one.id);
	const texts = typedAnswer(sitting) ?? saved ?? { question: asked, answer: written.join('\n') };
	const isInUse = saved && saved.retiredAt === null;
	return html`<h2>${isInUse ? say.taught : say.teach}</h2>
		<p class="quiet">${say.teachHint}</p>
		${answerFields(texts, sitting)} ${nameField(sitting)}
		${buttons([{ field: 'do', value: 'save', label: isInUse ? say.update : say.save, look: !isInUse && 'primary' }])}`;
}

export async function settled(
	one: Case,
	story: Story,
	acted: Acted,
	sitting: Sitting,
): Promise<Content> {
	const say = SAY[sitting.language].casePage;
	const typed = acted.isSpent ? {} : typedText(sitting);
	const isHeld = story.holds.length > 0;
	const isForAgent = isHeld && typed.to === 'agent';
	const notSent = (!isForAgent && typed.text?.trim()) || typedIn(sitting, 'unused');
	const unused =
		notSent && html`<label>${say.unused}${textarea(html`name="unused" readonly`, notSent)}</label>`;
	const teach = await teaching(one, story, sitting);
	return [
		decisionNote(one, sitting),
		secondChance(one, sitting),
		unused,
		teach,
		isHeld && [
			writingBox(['agent'], isForAgent ? typed : {}, sitting),
			!teach && nameField(sitting),
			buttons([{ field: 'do', value: 'release', label: say.giveBack }]),
		],
	];
}
