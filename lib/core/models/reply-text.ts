import { isFields } from '../values/json';

/** The text of a LangChain reply: a string, or a message whose content is one or a list of blocks. */
export function replyText(reply: unknown): string {
	const content = isFields(reply) ? reply.content : reply;
	if (typeof content === 'string') return content;
	if (!Array.isArray(content)) throw new Error("The model's reply holds no text.");
	return content
		.map((block: unknown) =>
			isFields(block) && block.type === 'text' && typeof block.text === 'string' ? block.text : '',
		)
		.join('');
}
