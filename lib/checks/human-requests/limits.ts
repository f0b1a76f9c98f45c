export const MAX_MESSAGE_LENGTH = 100_000;
export const MAX_OWN_PHRASES = 500;
export const MAX_OWN_PHRASE_LENGTH = 200;
/** A longer word is no slip of any that we know. */
export const MAX_WORD_LENGTH = 24;
