/** More items than this are split over several messages and pages. */
export const MAX_CASES_PER_HANDOFF = 50;
/** Each of the six fields is cut, with a mark, at this many characters. */
export const MAX_FIELD_LENGTH = 20_000;
export const MAX_LISTED_FIELDS = 40;
export const MAX_LISTED_VALUE_LENGTH = 500;
export const MAX_EDITABLE_ARGUMENTS = 100;
/** An action with deeper arguments or facts goes to a person without them, and cannot be approved. */
export const MAX_NESTING = 50;
export const MAX_ANSWER_LENGTH = 20_000;
export const MAX_FORM_BYTES = 1_000_000;
export const CONVERSATIONS_PER_QUERY = 500;
