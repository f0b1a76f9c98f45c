/** An export as JSON or JSON Lines. CSV has the limits of every table. */
export const MAX_EXPORT_BYTES = 200 * 1024 * 1024;
export const MAX_CASES = 500_000;
