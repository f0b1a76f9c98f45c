import type { Choice } from '../../core/types/selection-verdict';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** The choices as lines for a prompt. Quoted, so that a model can tell a value from its description. */
export function listForPrompt(choices: readonly Choice[]): string {
	return choices
		.map(({ value, description }) => {
			const name = `- ${JSON.stringify(value)}`;
			return description ? `${name}: ${oneLine(description)}` : name;
		})
		.join('\n');
}
