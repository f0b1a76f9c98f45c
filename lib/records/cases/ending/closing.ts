// How a customer is told that a case has ended.
import { SAY } from '../../../core/languages';
import { type Case, customerLanguageOfCase } from '../../../core/types/case';
import { parsePath, readPath } from '../../../core/values/field-path';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { formatMoney } from '../../../core/values/written';
import type { Store } from '../../../store/store';
import { maskedArguments } from '../account/masking';
import { addMessages, rememberWords, type Words } from './messages';

/** What is known of an approved action. With neither, only its approval is claimed. */
export type Deed = 'done' | 'failed' | undefined;

/** The values that the reviewer changed. A customer does not know the fields' names. */
function changesIn(one: Case): string {
	const { matter, decision } = one;
	const language = customerLanguageOfCase(one);
	const before = maskedArguments(matter);
	const amountPath = parsePath(matter.proposal?.amountField ?? '').join('.');
	const changes = [...leavesOf(maskedArguments(matter, decision?.args))].flatMap(
		({ path, value }) => {
			if (textOf(value) === textOf(readPath(before, path))) return [];
			if (typeof value !== 'number' || path.join('.') !== amountPath) return `"${textOf(value)}"`;
			const amount = formatMoney(value, language, matter.proposal?.currency);
			return SAY[language].outcomes.customer.newAmount(amount);
		},
	);
	return changes.join(', ');
}

function approvalSentence(one: Case, deed: Deed): string {
	const say = SAY[customerLanguageOfCase(one)].outcomes.customer;
	if (deed === 'failed') return say.failed;
	const changes = one.decision?.edited ? changesIn(one) : '';
	if (changes) return deed === 'done' ? say.doneChanged(changes) : say.approvedChanged(changes);
	return deed === 'done' ? say.done : say.approved;
}

/** A rejection's reason is never among them. */
export function closingWords(one: Case, deed?: Deed): Words[] {
	const { decision, matter } = one;
	const say = SAY[customerLanguageOfCase(one)].outcomes.customer;
	if (!decision) return matter.wasAttended ? [] : [{ text: say.unresolved }];
	const own = decision.reply === undefined ? [] : [{ text: decision.reply, by: decision.by }];
	switch (decision.choice) {
		case 'replied':
			return own;
		case 'rejected':
			return own.length > 0 ? own : [{ text: matter.proposal ? say.rejected : say.cannotHelp }];
		case 'approved': {
			if (!matter.proposal && matter.draft !== undefined) return [{ text: matter.draft }];
			const stock = { text: approvalSentence(one, deed) };
			// The person wrote before the action ran, and may have called it done.
			if (deed === 'failed' || own.length === 0) return [stock];
			return decision.edited ? [stock, ...own] : own;
		}
	}
}

/** For a case that no run waits for. After a Human Handoff step, the workflow does the telling. */
export async function closeWithoutRun(db: Store, one: Case, now: number): Promise<void> {
	const words = closingWords(one);
	if (one.matter.tellsCustomer) await addMessages(db, one, words, 'kept', now);
	else
		await rememberWords(
			db,
			one,
			words.filter(({ by }) => by !== undefined),
			now,
		);
}
