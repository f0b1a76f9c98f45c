/** A hook's input holds whole files that the model writes. */
export const MAX_HOOK_INPUT_BYTES = 20 * 1024 * 1024;
/** Claude Code lets a call through when its hook times out, so the hook gives up first. */
export const HOOK_INPUT_TIMEOUT_MS = 10_000;
/** The same for the SDK's callback, which waits for the program's `facts`. */
export const HOOK_FACTS_TIMEOUT_MS = 20_000;
