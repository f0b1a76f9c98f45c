export const MAX_POLICY_LENGTH = 2_000_000;
export const MAX_ACTIONS = 500;
export const MAX_RULES = 2000;
/** Per rule; also of an action's verifications, lookups and budgets. */
export const MAX_CONDITIONS = 50;
export const MAX_FIELD_LENGTH = 500;
/** A longer list or text in a call cannot be evaluated, so its rule asks. */
export const MAX_LIST_LENGTH = 50_000;
export const MAX_TEXT_LENGTH = 200_000;
/** In a `where` that searches another list or text for each entry: its length times the entries. */
export const MAX_PAIRS = 1_000_000;
export const MAX_SHOWN_LENGTH = 120;
