import type { Button, KnownBlock, PlainTextElement } from '@slack/web-api';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { shorten } from '../../core/text/shorten';
import { canBeApproved } from '../../core/types/case';
import { describeArguments } from '../../records/cases/account/brief';
import { type ShownCase, titleOf } from '../../records/cases/account/display';
import { maskedArguments } from '../../records/cases/account/masking';
import { settledLine } from '../pages/settled-line';

const MAX_CONFIRMATION = 300;
const MAX_SETTLED_TEXT = 600;

/** Plain text is not parsed for markup. A mention is defused anyway, for clients that quote it. */
export function plain(text: string): PlainTextElement {
	return { type: 'plain_text', text: text.replace(/<(?=[!@#])/g, '‹'), emoji: false };
}

function button(
	choice: 'approved' | 'rejected',
	one: ShownCase,
	question: string,
	language: Language,
): Button {
	const label = plain(SAY[language].pages[choice === 'approved' ? 'approve' : 'reject']);
	return {
		type: 'button',
		action_id: choice,
		value: one.id,
		text: label,
		style: choice === 'approved' ? 'primary' : 'danger',
		confirm: {
			title: label,
			text: plain(question),
			confirm: label,
			deny: plain(SAY[language].channels.cancel),
		},
	};
}

/** How a case was settled or, while it is open, who has claimed it and the buttons that an inbox answers. */
export function decisionBlocks(one: ShownCase, language: Language, buttons: boolean): KnownBlock[] {
	const { proposal, draft } = one.matter;
	if (one.status && one.status !== 'open') {
		const { args, reason, reply } = one.decision ?? {};
		const said = [args && describeArguments(maskedArguments(one.matter, args)), reason, reply];
		const text = [settledLine(one, language), ...said].filter(Boolean).join('\n');
		return [{ type: 'section', text: plain(shorten(text, MAX_SETTLED_TEXT)) }];
	}
	const claim: KnownBlock[] = one.claimedBy
		? [
				{
					type: 'context',
					elements: [
						plain(shorten(SAY[language].channels.claimedBy(one.claimedBy), MAX_CONFIRMATION)),
					],
				},
			]
		: [];
	if (!buttons) return claim;
	const title = titleOf(one, language);
	const exactly = proposal
		? `${proposal.action} (${describeArguments(maskedArguments(one.matter))})`
		: draft || title;
	// Nobody should approve what they cannot read whole. For that there is the page.
	const approvable = canBeApproved(one) && exactly.length <= MAX_CONFIRMATION;
	const approve = approvable ? [button('approved', one, exactly, language)] : [];
	return [
		...claim,
		{ type: 'actions', elements: [...approve, button('rejected', one, title, language)] },
	];
}
