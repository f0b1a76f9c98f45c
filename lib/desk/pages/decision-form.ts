import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import { MAX_NAME_LENGTH } from '../../core/limits';
import { canBeApproved, type Case, CHOICES } from '../../core/types/case';
import { decideCase, type DecisionResult } from '../../records/cases/decide';
import { applyEdits, type ShownArgument, shownArguments } from '../../records/cases/edits';
import type { Store } from '../../store/store';
import { type Content, Html, html } from './html';

export interface FormState {
	language: Language;
	/** What was sent for this case and refused, so that nobody types it twice. */
	typed?: URLSearchParams;
	/** The name to start with. */
	name?: string;
	/** Set when the reviewer is logged in, and so is not asked for a name. */
	reviewer?: string;
	/** More hidden fields, such as a token against forged requests. */
	hidden?: Record<string, string>;
}

function textarea(name: string, text: string | null | undefined, rows: number): Html {
	// A browser drops a line break that comes right after the tag, so one is given for it to drop.
	return html`${new Html(`<textarea name="${name}" rows="${rows}">\n`)}${text}${new Html('</textarea>')}`;
}

export function argumentList(shown: readonly ShownArgument[]): Html {
	return html`<dl>
		${shown.map(
			({ label, text }) =>
				html`<dt>${label}</dt>
					<dd class="text">${text}</dd>`,
		)}
	</dl>`;
}

function argumentField(argument: ShownArgument, position: number, typed?: URLSearchParams): Html {
	if (!argument.editable) return argumentList([argument]);
	const name = `arg${position}`;
	const text = typed?.get(name) ?? argument.text;
	const control =
		/[\r\n]/.test(text) || text.length > 60
			? textarea(name, text, 3)
			: html`<input name="${name}" value="${text}" autocomplete="off" />`;
	return html`<label>${argument.label}${control}</label>`;
}

function exactAction(open: Case, { language, typed }: FormState): Content {
	const { proposal } = open.matter;
	if (!proposal) return undefined;
	const say = SAY[language].pages;
	const shown = shownArguments(open.matter);
	const body = canBeApproved(open)
		? [
				html`<p class="quiet">${say.editHint}</p>`,
				shown.map((one, position) => argumentField(one, position, typed)),
			]
		: argumentList(shown);
	return html`<h2>${say.exactAction}: ${proposal.action}</h2>
		${body}`;
}

export function decisionForm(open: Case, state: FormState): Html {
	const say = SAY[state.language].pages;
	const { typed } = state;
	const approvable = canBeApproved(open);
	const repliesFirst = open.verb === 'write' || !approvable;
	const { draft } = open.matter;
	const reply = html`<label
			>${say.reply}${textarea('reply', typed?.get('reply') ?? draft, 4)}</label
		>
		<div class="buttons">
			<button name="choice" value="replied" class="${repliesFirst && 'primary'}">
				${say.sendReply}
			</button>
		</div>`;
	const afterwards = html`<details>
		<summary>${say.afterwards}</summary>
		<label>${say.note}${textarea('note', typed?.get('note'), 2)}</label>
		<label class="check"
			><input
				type="checkbox"
				name="keep"
				${typed?.has('keep') && 'checked'}
			/>${say.keepConversation}</label
		>
	</details>`;
	const name = html`<label
		>${say.yourName}<input
			name="name"
			value="${state.name}"
			required
			maxlength="${MAX_NAME_LENGTH}"
			autocomplete="name"
	/></label>`;
	const hidden = Object.entries({ ...state.hidden, case: open.id }).map(
		([key, value]) => html`<input type="hidden" name="${key}" value="${value}" />`,
	);
	// Enter in a field presses a form's first button. A disabled one keeps Enter from approving.
	return html`<form method="post" class="decision">
		<button disabled hidden></button>
		${hidden} ${exactAction(open, state)}
		<h2>${say.yourDecision}</h2>
		${state.reviewer === undefined && name} ${open.matter.holdsConversation && afterwards}
		${repliesFirst && reply}
		<label>${say.reason}${textarea('reason', typed?.get('reason'), 2)}</label>
		<div class="buttons">
			${approvable && html`<button name="choice" value="approved" class="${!repliesFirst && 'primary'}">${say.approve}</button>`}
			<button name="choice" value="rejected" class="danger">${say.reject}</button>
		</div>
		${
			!repliesFirst &&
			html`<details ${typed?.get('choice') === 'replied' && 'open'}>
				<summary>${say.replyInstead}</summary>
				${reply}
			</details>`
		}
	</form>`;
}

/** Decides a case by what its form sent. */
export async function submitDecision(
	db: Store,
	open: Case,
	form: URLSearchParams,
	from: { via: string; reviewer?: string },
	now: number,
): Promise<DecisionResult> {
	const choice = CHOICES.find((one) => one === form.get('choice'));
	if (!choice) return { kind: 'refused', case: open, problem: SAY[open.language].pages.chooseOne };
	const text = (name: string): string | undefined => form.get(name)?.replaceAll('\r\n', '\n');
	const edits = choice === 'approved' ? applyEdits(open, (position) => text(`arg${position}`)) : {};
	if ('problem' in edits) return { kind: 'refused', case: open, problem: edits.problem };
	const answer = {
		choice,
		via: from.via,
		by: from.reviewer ?? text('name') ?? '',
		reason: text('reason'),
		reply: text('reply'),
		note: text('note'),
		keepsConversation: form.has('keep'),
		args: edits.args,
	};
	return await decideCase(db, open.id, answer, now);
}
