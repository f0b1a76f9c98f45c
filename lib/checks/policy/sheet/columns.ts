import { eachInAnyLanguage, inAnyLanguage } from '../../../core/languages';

export const POLICY_COLUMNS = eachInAnyLanguage(({ policyWords }) => policyWords.columns);

export type PolicyColumn = keyof typeof POLICY_COLUMNS;

/** Notes, and what databases add. Any other unknown column is refused: it may be a misspelt limit. */
export const IGNORED_COLUMNS = [
	...inAnyLanguage(({ policyWords }) => policyWords.notes),
	...['id', 'createdAt', 'updatedAt', 'createdTime', 'rowNumber'],
];
