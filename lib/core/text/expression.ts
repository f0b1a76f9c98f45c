// n8n's expressions, as a form stores them: "=Hello {{ $json.name }}".

export const EXPRESSION = /\{\{([^]*?)\}\}(?!\})/g;

/** What the workflow's author typed, without its expressions. */
export function typedText(parameter: unknown): string {
	if (typeof parameter !== 'string') return '';
	return (
		parameter.startsWith('=') ? parameter.slice(1).replace(EXPRESSION, '') : parameter
	).trim();
}
