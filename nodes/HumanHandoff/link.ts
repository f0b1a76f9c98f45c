import type { IExecuteFunctions, IWebhookFunctions, IWebhookResponseData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { readLanguage } from '../../lib/core/language';
import { problemPage, visitHandoff } from '../../lib/desk/pages/handoff-page';
import type { Page } from '../../lib/desk/pages/page';
import { findHandoff } from '../../lib/records/cases/find';
import type { HandoffPlan } from '../../lib/records/cases/hand-off';
import { isReadyToResume } from '../../lib/records/cases/waits';
import { instanceStore } from '../../lib/store/instance';
import { postedForm, sendPage } from '../shared/serve-page';

/** The wait, if there is one, with a link that names its handoff. */
export function linkedWait(
	context: IExecuteFunctions,
	id: string | undefined,
): HandoffPlan['wait'] {
	if (id === undefined) return undefined;
	return { id, resumeUrl: (handoff) => context.getSignedResumeUrl({ handoff }) };
}

async function visit(context: IWebhookFunctions): Promise<{ page: Page; wakes?: boolean }> {
	const language = readLanguage(context.getHeaderData()['accept-language']?.slice(0, 2)) ?? 'en';
	const form = postedForm(context);
	if (form === 'too_large') return { page: problemPage('tooLarge', language) };
	try {
		const db = await instanceStore();
		const { handoff: id, signature } = context.getQueryData() as Record<string, unknown>;
		const handoff = typeof id === 'string' ? await findHandoff(db, id) : undefined;
		// n8n has checked the signature. Any signed link of this execution gets here, so it is also
		// compared with the one that this handoff was given, while that is still kept.
		const given = handoff?.resumeUrl && new URL(handoff.resumeUrl).searchParams.get('signature');
		if (!handoff || (given && given !== signature))
			return { page: problemPage('unknown', language) };

		const address = handoff.resumeUrl ?? undefined;
		const { page, result } = await visitHandoff(
			db,
			{ handoffId: handoff.id, form, address, language },
			Date.now(),
		);
		// Of simultaneous clicks, the one that decided wakes the execution. So does a later look at
		// the page, which mends a wake-up that a crash cut off.
		const mayWake = result === undefined || result.kind === 'decided';
		return { page, wakes: mayWake && (await isReadyToResume(db, handoff.waitId, Date.now())) };
	} catch (error) {
		// A throw from here would end the waiting execution.
		context.logger.warn(`Human Handoff could not show a case. ${messageOf(error)}`);
		return { page: problemPage('storeDown', language) };
	}
}

/** Serves a waiting handoff's link. Waking carries no data: the node reads the store when it runs. */
export async function answerLink(context: IWebhookFunctions): Promise<IWebhookResponseData> {
	const { page, wakes } = await visit(context);
	sendPage(context, page);
	return { noWebhookResponse: true, workflowData: wakes ? [[]] : undefined };
}
