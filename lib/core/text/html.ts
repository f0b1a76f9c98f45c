/** Markup that is safe to send. Only `html` makes it from anything that a user wrote. */
export class Html {
	constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
	'&': '&amp;',
	'<': '&lt;',
	'>': '&gt;',
	'"': '&quot;',
	"'": '&#39;',
};

function render(content: Content): string {
	if (content instanceof Html) return content.markup;
	if (content === false || content === null || content === undefined) return '';
	if (typeof content === 'object') return content.map(render).join('');
	return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

/** A template that escapes every value, for text and for quoted attributes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
	return new Html(
		strings.reduce((markup, text, index) => markup + render(values[index - 1]) + text),
	);
}
