/** One file. An export of a whole instance, with pinned data, can be large. */
export const MAX_EXPORT_BYTES = 200 * 1024 * 1024;
export const MAX_WORKFLOWS = 10_000;
/** Per workflow. */
export const MAX_NODES = 2000;
export const MAX_CONNECTIONS = 20_000;
/** Of lists and wrappers around a workflow. */
export const MAX_WRAPPING = 8;
/** A sub-workflow that is called from deeper than this is unknown. */
export const MAX_CALL_DEPTH = 20;
