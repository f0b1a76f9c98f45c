import { HOUR_MS } from '../time/units';

export const DEFAULT_MODEL_TIMEOUT_MS = 60_000;
export const MAX_MODEL_TIMEOUT_MS = HOUR_MS;
