import { MINUTE_MS } from '../../core/time/units';

export const DEFAULT_PAUSE_SECONDS = 5;
export const MAX_PAUSE_SECONDS = 60;
/** How long the rest of a burst waits for a voice note to be transcribed. */
export const TRANSCRIPTION_MS = MINUTE_MS;

export const DEFAULT_QUIET_HOURS = 2;
export const DEFAULT_COMMAND = '#bot';

/** A short text could be anybody's, so it is an echo only this soon after the workflow sent it. */
export const ECHO_MS = 2 * MINUTE_MS;
