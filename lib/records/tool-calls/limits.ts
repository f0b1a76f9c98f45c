import { DAY_MS } from '../../core/time/units';

export const MAX_ARGUMENTS_LENGTH = 1_000_000;
export const MAX_ARGUMENTS_DEPTH = 32;
export const MAX_LOGGED_RESULT_LENGTH = 100_000;
export const MAX_LISTED_DESCRIPTION_LENGTH = 200;

/** A phone number stays one conversation for years, so its count has to start again some time. */
export const CONVERSATION_WINDOW_MS = DAY_MS;

export const DEFAULT_LIMITS = { perRun: 20, sameCall: 1, sameRead: 3 };

/** How often in a run the same write may fail and be tried again. */
export const MAX_RETRIES = 2;
