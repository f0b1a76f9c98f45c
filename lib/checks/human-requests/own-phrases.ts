import { SettingsError } from '../../core/errors';
import { MAX_OWN_PHRASE_LENGTH, MAX_OWN_PHRASES } from './limits';

/** A user's phrases, given as a list or as text with one on each line or between commas. */
export function readOwnPhrases(value: unknown): string[] {
	const entries: unknown[] = Array.isArray(value) ? value : [value ?? ''];
	if (!entries.every((entry) => typeof entry === 'string' || typeof entry === 'number')) {
		throw new SettingsError('Extra Phrases must be text, with one phrase on each line.');
	}
	const phrases = entries
		.flatMap((entry) => String(entry).split(/[\r\n,;]/))
		.map((phrase) => phrase.trim())
		.filter(Boolean);
	if (
		phrases.length > MAX_OWN_PHRASES ||
		phrases.some((one) => one.length > MAX_OWN_PHRASE_LENGTH)
	) {
		throw new SettingsError(
			`Extra Phrases takes up to ${MAX_OWN_PHRASES} phrases of up to ${MAX_OWN_PHRASE_LENGTH} ` +
				'characters, one on each line.',
		);
	}
	return phrases;
}
