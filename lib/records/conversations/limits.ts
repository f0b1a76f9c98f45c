import { DAY_MS, MINUTE_MS } from '../../core/time/units';

/** With the two below, a key fits in one entry of a PostgreSQL index. */
export const MAX_CONVERSATION_ID_LENGTH = 400;
export const MAX_SCOPE_LENGTH = 200;
export const MAX_LABEL_LENGTH = 200;
export const MAX_NOTE_LENGTH = 8000;

/** Every hold ends, so that a forgotten takeover does not silence a customer for good. */
export const DEFAULT_HOLD_MS = DAY_MS;
export const MAX_DURATION_MS = 366 * DAY_MS;
/** A system message is not kept in the agent's memory, so the note is handed over again and again. */
export const NOTE_LIFE_MS = DAY_MS;
/** A message after this much silence starts afresh: the pause was not a stall. */
export const PAUSE_MS = 30 * MINUTE_MS;
/** After this much silence, a customer who writes again is waiting anew. */
export const ABSENCE_MS = DAY_MS;
/** How long an execution of unknown fate is taken to be still under way. */
export const UNDER_WAY_MS = 5 * MINUTE_MS;
/** WhatsApp redelivers a webhook for up to seven days. */
export const MESSAGE_MEMORY_MS = 8 * DAY_MS;

export const MAX_TURN_LENGTH = 16_000;
/** What a guard reads of a conversation, counting evidence and tool calls. */
export const RECENT_ENTRIES = 80;
export const TURNS_PER_INSERT = 250;
/** What a request has read of its conversation serves its later guards, for about one slow answer. */
export const READ_KEPT_MS = MINUTE_MS;
export const READS_KEPT = 200;
export const DEFAULT_CONVERSATION_DAYS = 90;
