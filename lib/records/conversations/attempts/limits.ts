export const MAX_LIMIT = 1_000_000;
/** A reply is compared with this many before it. */
export const REMEMBERED_REPLIES = 20;
export const COMPARED_REPLY_LENGTH = 4000;
