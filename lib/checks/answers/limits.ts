/** Characters in one answer, and in one source of figures. */
export const MAX_ANSWER_LENGTH = 1_000_000;
/** Characters of prose in a reply, after its reasoning. */
export const MAX_REPLY_LENGTH = 20_000;
/** Levels of objects and lists in an answer or a schema. */
export const MAX_DEPTH = 100;
/** Values in an answer or a schema, counted at every level. */
export const MAX_VALUES = 50_000;
/** Characters in a value that has a format: the formats' own patterns backtrack. */
export const MAX_FORMATTED_LENGTH = 2048;
/** A recursive schema with alternatives can double its work at each level of the answer. */
export const MAX_REFERENCES_FOLLOWED = 200_000;
export const MAX_CACHED_SCHEMAS = 50;
/** Characters of answer, question and sources that go to the evaluator. */
export const MAX_EVALUATED_LENGTH = 200_000;
export const MAX_LISTED_PROBLEMS = 10;
/** Further errors of a contract are only counted: each explanation may quote a long enum. */
export const MAX_EXPLAINED_ERRORS = 100;
export const MAX_QUOTED_LENGTH = 200;
export const MAX_RETRIES = 10;
