import { MINUTE_MS } from '../../../core/time/units';
import { CHANNEL_LIMIT_MS } from './notice';

export const DEFAULT_PER_MINUTE = 10;
/** A flood's digest goes out once no case has come for this long, */
export const LULL_MS = 10_000;
/** and otherwise after a time that grows with the flood, between these two. */
export const SHORTEST_GATHERING_MS = 15_000;
export const LONGEST_GATHERING_MS = 5 * MINUTE_MS;
export const GATHERING_PER_EXCESS = 4;
export const MAX_CASES_PER_DIGEST = 150;
/** Telegram takes 20 messages a minute in a group. */
export const BETWEEN_DIGESTS_MS = 3000;
/** A notice that is still being sent after this long was cut off by a crash. */
export const LEASE_MS = CHANNEL_LIMIT_MS + 10_000;
export const FIRST_RETRY_MS = 30_000;
export const LONGEST_RETRY_MS = 10 * MINUTE_MS;
/** A rate limit that has refused a notice this often is reported as a failure. */
export const MAX_LIMITED_TRIES = 5;
/** A message that is accepted and then dropped is not sent more often than this. */
export const MAX_BOUNCES = 3;
/** By then, a notice that is due has nobody to send it. */
export const OVERDUE_MS = 3 * MINUTE_MS;
