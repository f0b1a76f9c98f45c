// Serves a case's link: at the node's own page, or at the address of the execution that waits.
import type { IWebhookFunctions, IWebhookResponseData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { sameSecret } from '../../lib/core/values/secret';
import { visitHandoff } from '../../lib/desk/pages/handoff/handoff-page';
import { type Page, problemPage } from '../../lib/desk/pages/page';
import { findHandoff, type Handoff } from '../../lib/records/cases/find';
import { isReadyToResume } from '../../lib/records/cases/handoff/waits';
import { wakeIfReady } from '../../lib/records/cases/handoff/wake';
import { instanceStore } from '../../lib/store/instance';
import { browserLanguage, ownOrigin, postedForm, queryOf, sendPage } from '../shared/serve-page';
import { PAGE_WEBHOOK } from './addresses';

/** The first release's links carry n8n's signature in place of a key. */
function isSignedLink(context: IWebhookFunctions): boolean {
	return !('key' in context.getQueryData());
}

/** Any link of an execution passes n8n's own check, so each is compared with what its handoff was given. */
function opens(context: IWebhookFunctions, { secret, resumeUrl }: Handoff): boolean {
	const { key, signature } = context.getQueryData() as Record<string, unknown>;
	if (!isSignedLink(context)) return typeof key === 'string' && sameSecret(key, secret);
	const given = resumeUrl === null ? undefined : new URL(resumeUrl).searchParams;
	const signed = given?.has('key') ? undefined : given?.get('signature');
	return !!signed && typeof signature === 'string' && sameSecret(signature, signed);
}

async function visit(context: IWebhookFunctions): Promise<{ page: Page; wakes?: boolean }> {
	const preferred = browserLanguage(context);
	const language = preferred ?? 'en';
	const form = postedForm(context);
	if (form === 'too_large') return { page: problemPage('tooLarge', language) };
	try {
		const db = await instanceStore();
		const { handoff: id } = context.getQueryData() as Record<string, unknown>;
		const handoff = typeof id === 'string' ? await findHandoff(db, id) : undefined;
		if (!handoff || !opens(context, handoff)) return { page: problemPage('unknown', language) };

		const atOwnPage = context.getWebhookName() === PAGE_WEBHOOK;
		const address = (atOwnPage ? handoff.page : handoff.resumeUrl) ?? undefined;
		// n8n's signature covers the whole of a link, which can take no further parameter.
		const query = isSignedLink(context) ? undefined : queryOf(context);
		const { page, result } = await visitHandoff(
			db,
			{ handoffId: handoff.id, form, address, query, language: preferred },
			Date.now(),
		);
		// Of simultaneous clicks, the one that decided wakes the execution. So does a later look at
		// the page, which mends a wake-up that a crash cut off.
		if (query?.has('case') || (result !== undefined && result.kind !== 'decided')) return { page };
		if (!atOwnPage) return { page, wakes: await isReadyToResume(db, handoff.waitId, Date.now()) };
		void wakeIfReady(db, result?.case.handoffId ?? handoff.id, Date.now(), ownOrigin(context));
		return { page };
	} catch (error) {
		// A throw from here would end the waiting execution.
		context.logger.warn(`Human Handoff could not show a case. ${messageOf(error)}`);
		return { page: problemPage('storeDown', language) };
	}
}

/** Waking carries no data: the waiter reads the store when it runs. */
export async function answerLink(context: IWebhookFunctions): Promise<IWebhookResponseData> {
	const { page, wakes } = await visit(context);
	sendPage(context, page);
	return { noWebhookResponse: true, workflowData: wakes ? [[]] : undefined };
}
