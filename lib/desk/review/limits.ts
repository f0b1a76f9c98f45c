export const MAX_LISTED_ROWS = 100_000;
/** Rows that one statement reads or deletes, so that no guard waits long for the store. */
export const ROWS_PER_STEP = 500;
