export const MAX_QUESTION_LENGTH = 10_000;
export const MAX_PASSAGES = 500;
/** Of all the passages of one question together. */
export const MAX_PASSAGES_LENGTH = 400_000;
/** A message with more questions than this is measured as one. */
export const MAX_QUESTION_PARTS = 8;
export const DEFAULT_MAX_EVIDENCE = 6;
export const DEFAULT_RESULTS = 4;
export const MAX_RESULTS_PER_SEARCH = 100;
export const DEFAULT_SEARCH_TIMEOUT_MS = 60_000;
/** Terms and patterns that make sources required. */
export const MAX_RULES = 500;
/** Older turns, and the rest of a longer one, are not read. */
export const MAX_TURNS = 60;
export const MAX_TURN_LENGTH = 8000;
