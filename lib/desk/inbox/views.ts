import { caseList } from './case-list';
import { caseView } from './case-view';
import { conversationList } from './conversations';
import { dashboardView } from './dashboard/view';
import { errorList } from './review/errors';
import { sampleList } from './review/samples';
import type { View } from './view';

/** By their names in the address, in the order of the menu. */
export const VIEWS = new Map<string, View>([
	['cases', caseList],
	['case', caseView],
	['conversations', conversationList],
	['sample', sampleList],
	['errors', errorList],
	['dashboard', dashboardView],
]);
