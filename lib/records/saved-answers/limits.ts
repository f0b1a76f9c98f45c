/** Coverage Gate reads all of a scope's for each question. More belong in the documents. */
export const MAX_SAVED_ANSWERS = 1000;
export const MAX_SAVED_QUESTION_LENGTH = 1000;
export const MAX_SAVED_ANSWER_LENGTH = 4000;
