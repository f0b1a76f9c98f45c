// The one box to write in. Its tab says who reads the text, and a button says what becomes of the case.
import { SAY } from '../../../core/languages';
import { type Content, html, type Html } from '../../../core/text/html';
import { textarea } from '../elements';
import { type Sitting, typedIn } from '../sitting';

export const AUDIENCES = ['customer', 'agent', 'team'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Each text's own field, by which a program can post several at once. */
const FIELDS = { customer: 'reply', agent: 'note', team: 'reason' } as const;

export function textFor(audience: Audience, sitting: Pick<Sitting, 'form'>): string | undefined {
	const isChosen = sitting.form?.get('to') === audience;
	return typedIn(sitting, isChosen ? 'text' : FIELDS[audience]);
}

/** Whatever was typed, with the tab that it belongs under. */
export function typedText(sitting: Pick<Sitting, 'form'>): { to?: Audience; text?: string } {
	const chosen = AUDIENCES.find((one) => one === sitting.form?.get('to'));
	const to = chosen ?? AUDIENCES.find((one) => textFor(one, sitting));
	return { to, text: to && textFor(to, sitting) };
}

export function onlyFor(audiences: readonly Audience[]): string {
	return `for ${audiences.map((one) => `for-${one}`).join(' ')}`;
}

export interface Button {
	field: 'choice' | 'do' | 'together' | 'confirmed';
	value: string;
	label: string;
	look?: 'primary' | 'danger' | false;
	/** By default it is under every tab. */
	tabs?: readonly Audience[];
}

export function buttons(all: readonly (Button | false | undefined)[]): Html {
	const shown = all.map(
		(one) =>
			one &&
			html`<button
				name="${one.field}"
				value="${one.value}"
				class="${one.look} ${one.tabs && onlyFor(one.tabs)}"
			>
				${one.label}
			</button>`,
	);
	return html`<div class="buttons">${shown}</div>`;
}

export function writingBox(
	offered: readonly [Audience, ...Audience[]],
	{ to, text }: ReturnType<typeof typedText>,
	{ language }: Sitting,
): Content {
	const say = SAY[language].casePage;
	const chosen = offered.find((one) => one === to) ?? offered[0];
	const tabs = AUDIENCES.filter((one) => offered.includes(one)).map(
		(one) =>
			html`<label
				><input
					type="radio"
					name="to"
					value="${one}"
					${one === chosen && 'checked'}
				/>${say.audiences[one]}</label
			>`,
	);
	const hints = offered.map(
		(one) => html`<span class="${onlyFor([one])}">${say.hints[one]}</span>`,
	);
	return [
		offered.length > 1
			? html`<fieldset class="audiences">
					<legend>${say.writeTo}</legend>
					${tabs}
				</fieldset>`
			: html`<input type="hidden" name="to" value="${chosen}" />`,
		html`<label class="box">${hints}${textarea(html`name="text" rows="3"`, text)}</label>`,
	];
}

export function neededChoice(sitting: Sitting, keepsTyped: boolean): Html {
	const say = SAY[sitting.language].casePage;
	const chosen = keepsTyped && typedIn(sitting, 'needed');
	const choices = (['yes', 'no'] as const).map(
		(value) =>
			html`<label class="check"
				><input
					type="radio"
					name="needed"
					value="${value}"
					${value === chosen && 'checked'}
				/>${say[value]}</label
			>`,
	);
	return html`<fieldset class="needed">
		<legend>${say.wasNeeded}</legend>
		${choices}
	</fieldset>`;
}

export function neededIn(sitting: Sitting): boolean | undefined {
	const said = typedIn(sitting, 'needed');
	return said === 'yes' || said === 'no' ? said === 'yes' : undefined;
}
