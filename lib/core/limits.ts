// Limits that the sentences quote.
export const MAX_NAME_LENGTH = 200;

export const MAX_DESCRIPTION_LENGTH = 4000;

export const MAX_LINK_LENGTH = 200;
/** Of a regular expression in a policy or a contract. */
export const MAX_PATTERN_LENGTH = 1000;
