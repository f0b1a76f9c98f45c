// Where people see a case, and where its execution is woken.
import { type IExecuteFunctions, type IWebhookDescription, NodeHelpers } from 'n8n-workflow';
import { isTestRun } from '../shared/engine/test-run';

/** Not the node's ID: n8n would then check a signature, which fails behind a proxy that strips a prefix. */
const RESUME_SUFFIX = 'holdpoint';
/** n8n has two names for a node's webhooks. */
export const PAGE_WEBHOOK = 'setup';
const PUBLISHED_MODES = ['webhook', 'trigger'];

function resumeWebhook(path: string): IWebhookDescription[] {
	return (['GET', 'POST'] as const).map((httpMethod) => ({
		name: 'default',
		httpMethod,
		responseMode: 'onReceived',
		path,
		restartWebhook: true,
		isFullPath: true,
	}));
}

export const WEBHOOKS: IWebhookDescription[] = [
	...resumeWebhook(RESUME_SUFFIX),
	// The links of runs that began to wait under the first release.
	...resumeWebhook('={{ $nodeId }}'),
	{
		name: PAGE_WEBHOOK,
		// With a method, a test run in the editor would stand waiting for a call to it.
		httpMethod: '={{ $workflow.active ? "GET,POST" : "" }}',
		responseMode: 'onReceived',
		path: '=holdpoint/{{ $workflow.id }}/{{ $nodeId }}',
		isFullPath: true,
		ndvHideUrl: true,
	},
];

/** The page outlives the execution. It is there while the workflow is published. */
export function pageOf(context: IExecuteFunctions): string | undefined {
	// n8n's base address for webhooks is not public API.
	const { additionalData } = context as { additionalData?: { webhookBaseUrl?: string } };
	const base = additionalData?.webhookBaseUrl;
	const { id, active } = context.getWorkflow();
	// A worker or a resumed run has n8n's stored copy of the workflow, which is never marked active.
	const isPublished = active || PUBLISHED_MODES.includes(context.getMode());
	if (!base || !id || !isPublished || isTestRun(context)) return undefined;
	const node = context.getNode();
	return NodeHelpers.getNodeWebhookUrl(base, id, node, `holdpoint/${id}/${node.id}`, true);
}

export function resumeUrlOf(
	context: IExecuteFunctions,
	{ id, secret }: { id: string; secret: string },
): string {
	const { resumeUrl } = context.getWorkflowDataProxy(0).$execution as { resumeUrl: string };
	const url = new URL(resumeUrl);
	url.pathname += `/${RESUME_SUFFIX}`;
	url.searchParams.set('handoff', id);
	url.searchParams.set('key', secret);
	return url.href;
}

/** Whether the execution at a resume address was stopped, has failed or was deleted. */
export async function isGone(context: IExecuteFunctions, resumeUrl: string): Promise<boolean> {
	const url = new URL(resumeUrl);
	const executionId = url.pathname.split('/').at(-2) ?? '';
	if (executionId === context.getExecutionId()) return false;
	// Another n8n that shares the store numbers its executions by itself.
	if (url.origin !== new URL(resumeUrlOf(context, { id: '', secret: '' })).origin) return false;
	return await context.getExecutionDataById(executionId).then(
		(run) => !run || run.resultData.error !== undefined,
		() => false,
	);
}
