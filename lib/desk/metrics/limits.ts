/** Rows of a log that are folded in one step. */
export const FOLD_BATCH = 1000;
/** A page folds at most this many batches first, and says so if more are left. */
export const BATCHES_BEFORE_READING = 10;

/** A scope, segment or name is cut here, so that a roll-up's key fits in a PostgreSQL index. */
export const MAX_LABEL_LENGTH = 200;
export const MAX_PERIOD_DAYS = 366;
export const MAX_BREAKDOWN_ROWS = 12;
export const MAX_FACET_VALUES = 200;
export const MAX_ADVISED_DIALS = 24;
/** The commonest gaps are found among this many of the latest. */
export const GAPS_READ = 2000;
export const MAX_GAP_TOPICS = 10;

/** With those of later reports on the same verdict. */
export const MAX_JOINED_DESCRIPTIONS = 20_000;

/** No more are drawn while this many wait for review. */
export const MAX_WAITING_SAMPLES = 200;

export const MAX_RETENTION_DAYS = 3650;

export const MAX_LISTED_RULES = 30;
