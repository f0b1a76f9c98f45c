import type { Fields } from '../../core/values/json';
import { wordsAt } from './incoming';

/** Where n8n's OpenAI, Gemini and Anthropic nodes put what they heard or saw, and people's own names. */
const PLACES = [
	'text',
	'transcript',
	'transcription',
	'content',
	'content.parts.0.text',
	'content.0.text',
	'0.content.0.text',
];

export function transcriptIn(json: Fields): string | undefined {
	return wordsAt(json, ...PLACES);
}
