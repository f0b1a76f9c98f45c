// The small pieces that every page is made of.
import { SAY } from '../../core/languages';
import { MAX_NAME_LENGTH } from '../../core/limits';
import { type Content, Html, html } from '../../core/text/html';
import { newId } from '../../core/values/new-id';
import { type Sitting, typedIn } from './sitting';

/** What came of a press of a button. */
export interface Notice {
	tone: 'good' | 'bad' | 'plain';
	text: string;
}

export function notice(said: Notice | undefined): Content {
	const role = said?.tone === 'good' ? 'status' : 'alert';
	return said && html`<p class="note ${said.tone}" role="${role}">${said.text}</p>`;
}

export function tag(text: string, tone?: 'urgent' | 'claimed' | 'good' | false): Html {
	return html`<span class="tag ${tone}">${text}</span>`;
}

export function pairs(rows: readonly (readonly [string, Content])[]): Content {
	const lines = rows.map(
		([label, value]) =>
			html`<div>
				<dt>${label}</dt>
				<dd class="text">${value}</dd>
			</div>`,
	);
	return rows.length > 0 && html`<dl class="pairs">${lines}</dl>`;
}

export function textarea(attributes: Html, text: string | null | undefined): Html {
	// A browser drops a line break that comes right after the tag, so one is given for it to drop.
	return html`${new Html(`<textarea ${attributes.markup}>\n`)}${text}${new Html('</textarea>')}`;
}

export function hidden(fields: Record<string, string | undefined>): Content {
	return Object.entries(fields).map(
		([name, value]) =>
			value !== undefined && html`<input type="hidden" name="${name}" value="${value}" />`,
	);
}

/** A form that posts to the page that it is on. `landing` is the element to scroll to afterwards. */
export function postForm(
	{ token, form }: Pick<Sitting, 'token' | 'form'>,
	fields: Record<string, string | undefined>,
	content: Content,
	landing?: string,
): Html {
	// Enter in a field presses a form's first button. A disabled one keeps Enter from deciding.
	const guard = landing && html`<button disabled hidden></button>`;
	const setAside = form?.get('setAside') || undefined;
	return html`<form method="post" ${landing && html`action="#${landing}"`}>
		${guard}${hidden({ ...fields, token, setAside, once: newId() })}${content}
	</form>`;
}

/** Asked of someone who came by a link. */
export function nameField(sitting: Sitting): Content {
	if (sitting.reviewer !== undefined) return undefined;
	const attributes = html`name="name" value="${typedIn(sitting, 'name')}"
	maxlength="${MAX_NAME_LENGTH}"`;
	return html`<label class="name"
		>${SAY[sitting.language].casePage.yourName}<input ${attributes} required autocomplete="name"
	/></label>`;
}
