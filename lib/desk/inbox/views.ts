import { gapList } from './answers/gaps';
import { answerList } from './answers/saved';
import { caseList } from './case-list';
import { caseView, togetherView } from './case-view';
import { conversationList, conversationView } from './conversations';
import { dashboardView } from './dashboard/view';
import type { View } from './frame/view';
import { errorList } from './review/errors';
import { sampleList } from './review/samples';

/** By their names in the address, in the order of the menu. */
export const VIEWS = new Map<string, View>([
	['cases', caseList],
	['case', caseView],
	['together', togetherView],
	['conversations', conversationList],
	['conversation', conversationView],
	['gaps', gapList],
	['answers', answerList],
	['sample', sampleList],
	['errors', errorList],
	['dashboard', dashboardView],
]);
