// Saving a person's answer for the agent. Nothing is saved until someone has read it and asked.
import { SAY } from '../../../core/languages';
import { MASK } from '../../../core/privacy/mask';
import { html, type Html } from '../../../core/text/html';
import { DAY_MS } from '../../../core/time/units';
import type { Case } from '../../../core/types/case';
import { phoneKey } from '../../../core/values/phone';
import {
	MAX_SAVED_ANSWER_LENGTH,
	MAX_SAVED_QUESTION_LENGTH,
} from '../../../records/saved-answers/limits';
import { type AnswerToSave, saveAnswer } from '../../../records/saved-answers/saved-answers';
import { type Notice, textarea } from '../elements';
import { once } from '../once';
import { nameOf, type Sitting, typedIn } from '../sitting';

const NUMBERS_AND_ADDRESSES = /\+?\(?\d[\d ().-]{7,22}\d|[^\s@]{1,64}@[\w.-]{1,200}\w/g;

type Texts = Pick<AnswerToSave, 'question' | 'answer'>;

/** A link needs no login and never ends, so it can teach the agent only for a day after the reply. */
export function canTeach({ guard, matter, decision }: Case, { reviewer, now }: Sitting): boolean {
	if (decision?.choice !== 'replied' || matter.proposal || guard === 'conversationGate')
		return false;
	return reviewer !== undefined || now - decision.at < DAY_MS;
}

/** A page with several answers is still one form, so that no button drops another's text. `key` tells them apart. */
export function answerFields({ question, answer }: Texts, { language }: Sitting, key = ''): Html {
	const say = SAY[language].learning;
	const field = (name: string, text: string, limit: number): Html =>
		textarea(html`name="${name}${key}" rows="2" maxlength="${limit}"`, text);
	return html`<label
			>${say.question}${field('question', question, MAX_SAVED_QUESTION_LENGTH)}</label
		>
		<label>${say.answer}${field('answer', answer, MAX_SAVED_ANSWER_LENGTH)}</label>`;
}

export function typedAnswer(sitting: Sitting, key = ''): Texts | undefined {
	const [question, answer] = [typedIn(sitting, `question${key}`), typedIn(sitting, `answer${key}`)];
	return question === undefined || answer === undefined ? undefined : { question, answer };
}

/** What is certainly one customer's: a masked value, or the number or address that they write from. */
function personalPart(text: string, conversationId = ''): string | undefined {
	if (text.includes(MASK)) return MASK;
	const phone = phoneKey(conversationId);
	return text
		.match(NUMBERS_AND_ADDRESSES)
		?.find(
			(one) =>
				one.toLowerCase() === conversationId.toLowerCase() || (phone && phoneKey(one) === phone),
		);
}

export async function saveTypedAnswer(
	sitting: Sitting,
	{
		id,
		scope,
		key,
		about,
	}: { id: string; scope: string; key?: string; about?: Pick<Case, 'id' | 'conversationId'> },
): Promise<Notice> {
	const say = SAY[sitting.language].learning;
	const texts = typedAnswer(sitting, key) ?? { question: '', answer: '' };
	const personal = personalPart(`${texts.question}\n${texts.answer}`, about?.conversationId);
	if (personal) return { tone: 'bad', text: say.personal(personal) };
	const wanted = { ...texts, id, scope, caseId: about?.id, by: nameOf(sitting) };
	const result = await once(
		sitting,
		(transaction) => saveAnswer(transaction, wanted, sitting.now),
		(saved) => 'id' in saved,
	);
	if (result === 'repeat' || 'id' in result) return { tone: 'good', text: say.saved };
	return { tone: 'bad', text: say.problems[result.problem] };
}
