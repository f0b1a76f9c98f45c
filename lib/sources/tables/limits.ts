/** Filled rows, titles and the header included. */
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 200;
/** A file, a typed list, or Google's answer. */
export const MAX_BYTES = 10 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
/** Google's own limit for a cell, and above Excel's. */
export const MAX_CELL_LENGTH = 50_000;
/** The header is among this many filled rows from the top. */
export const HEADER_SEARCH_ROWS = 30;

export const DEFAULT_CACHE_SECONDS = 30;
export const DEFAULT_LAST_GOOD_MINUTES = 60;
/** For one load, retries included. */
export const DEFAULT_TIMEOUT_SECONDS = 15;
export const MAX_TIMEOUT_SECONDS = 300;
export const MAX_LOAD_ATTEMPTS = 4;
/** A failed load is not tried again for this long, or for the cache time if that is shorter. */
export const FAILURE_MEMORY_MS = 10_000;
export const MAX_CACHED_TABLES = 100;
