import type { Language } from '../../core/language';
import { SAY, type Sentences } from '../../core/languages';

/** A table that cannot be fetched or understood. `message` is English; `in` translates it. */
export class TableError extends Error {
	override name = 'TableError';

	constructor(
		private readonly say: (sentences: Sentences['tables'], language: Language) => string,
	) {
		super(say(SAY.en.tables, 'en'));
	}

	in(language: Language): string {
		return this.say(SAY[language].tables, language);
	}
}

/** The source is busy, down or silent. Only this is retried, or bridged with the last good copy. */
export class SourceDownError extends TableError {
	retryAfterMs = 0;
}
