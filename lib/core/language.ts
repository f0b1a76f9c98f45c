export const LANGUAGES = ['en', 'pt', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One set of sentences per language, so that the compiler notices a missing translation. */
export type Translated<Sentences> = Record<Language, Sentences>;

/** Reads "pt", "pt-BR" or "pt_PT"; anything else is not a language that we speak. */
export function readLanguage(value: unknown): Language | undefined {
	if (typeof value !== 'string') return undefined;
	const code = value.trim().toLowerCase().split(/[-_]/)[0];
	return LANGUAGES.find((language) => language === code);
}

/** The team's language, where the installation sets one. */
export function installedLanguage(): Language | undefined {
	return readLanguage(process.env.HOLDPOINT_LANGUAGE);
}
