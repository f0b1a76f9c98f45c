import type {
	IHookFunctions,
	INodeType,
	INodeTypeDescription,
	ITriggerFunctions,
	ITriggerResponse,
	IWebhookFunctions,
	IWebhookResponseData,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { FORM } from './form';
import { testReviewers } from './reviewers';

// The inbox has a folder of its own, because a browser sends its login to every address in the
// same folder, and other workflows' webhooks would record it.
const INBOX_PATH = '={{ $parameter.path }}/inbox';

const publishing = lazily(() => import('./publishing.js'));
const requests = lazily(() => import('./requests.js'));

export class ReviewInbox implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Review Inbox',
		name: 'reviewInbox',
		icon: { light: 'file:reviewInbox.svg', dark: 'file:reviewInbox.dark.svg' },
		group: ['trigger'],
		version: 1,
		subtitle: '={{ "/webhook/" + $parameter.path + "/inbox" }}',
		description: "Serve the reviewers' pages: open cases, decisions and the numbers",
		eventTriggerDescription: 'Publish the workflow, then open the Production URL',
		activationMessage: 'Reviewers can now log in at the Production URL.',
		defaults: { name: 'Review Inbox' },
		inputs: [],
		outputs: [],
		credentials: [
			{
				name: 'holdpointInboxApi',
				displayName: 'Reviewers',
				required: true,
				testedBy: 'testReviewers',
			},
			{
				name: 'holdpointSlackApi',
				displayName: 'Slack',
				required: true,
				displayOptions: { show: { slackButtons: [true] } },
			},
		],
		webhooks: [
			{
				name: 'default',
				httpMethod: 'GET',
				responseMode: 'onReceived',
				path: INBOX_PATH,
				isFullPath: true,
			},
			{
				name: 'default',
				httpMethod: 'POST',
				responseMode: 'onReceived',
				path: INBOX_PATH,
				isFullPath: true,
				ndvHideUrl: true,
			},
			// n8n has only two names for a webhook.
			{
				name: 'setup',
				httpMethod: 'POST',
				responseMode: 'onReceived',
				path: '={{ $parameter.path }}/slack',
				isFullPath: true,
				ndvHideUrl: '={{ !$parameter.slackButtons }}',
			},
		],
		properties: FORM,
	};

	methods = { credentialTest: { testReviewers } };

	webhookMethods = {
		default: {
			checkExists: (): Promise<boolean> => Promise.resolve(false),
			async create(this: IHookFunctions): Promise<boolean> {
				await (await publishing()).announce(this);
				return true;
			},
			async delete(this: IHookFunctions): Promise<boolean> {
				await (await publishing()).withdraw(this);
				return true;
			},
		},
	};

	async trigger(this: ITriggerFunctions): Promise<ITriggerResponse> {
		return (await publishing()).startTimers(this);
	}

	async webhook(this: IWebhookFunctions): Promise<IWebhookResponseData> {
		return await (await requests()).answerRequest(this);
	}
}
