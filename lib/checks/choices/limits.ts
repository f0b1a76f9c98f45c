/** With a reasoning model's <think> block. */
export const MAX_ANSWER_LENGTH = 200_000;
/** The answer itself, after any such block. */
export const MAX_FINAL_ANSWER_LENGTH = 20_000;
export const MAX_CHOICE_LENGTH = 1_000;
export const MAX_SELECTED = 100;
/** Quotes, labels and JSON around one answer. */
export const MAX_WRAPPERS = 10;

/** What Choose sends to a model: the list, and the request, each. */
export const MAX_PROMPT_LENGTH = 200_000;
/** Providers refuse longer enums, so a longer list is given in the prompt alone. */
export const MAX_ENUM_VALUES = 500;
export const DEFAULT_ATTEMPTS = 3;
export const MAX_ATTEMPTS = 10;
