import type { INodeProperties } from 'n8n-workflow';
import { LANGUAGE_OPTIONS } from '../shared/request/request-options';

export const FORM: INodeProperties[] = [
	{
		displayName:
			'Publish this workflow, then open the Production URL under Webhook URLs above. The node needs nothing connected to it, and one inbox serves every workflow unless it is given a Workspace.',
		name: 'notice',
		type: 'notice',
		default: '',
	},
	{ displayName: 'Credentials', name: 'credentials', type: 'credentials', default: '' },
	{
		displayName: 'Path',
		name: 'path',
		type: 'string',
		noDataExpression: true,
		required: true,
		default: 'holdpoint',
		description: "The inbox's part of the address",
	},
	{
		displayName: 'Workspace',
		name: 'workspace',
		type: 'string',
		noDataExpression: true,
		default: '',
		placeholder: 'e.g. acme-invoices, acme-support',
		description:
			'The scopes that these reviewers may see, separated by commas. A workflow with no Scope goes by its ID. With several inboxes, each needs its own.',
	},
	{
		displayName: 'Slack Buttons',
		name: 'slackButtons',
		type: 'boolean',
		noDataExpression: true,
		default: false,
		description:
			'Whether Slack messages get Approve and Reject buttons, and are updated when their case is settled',
	},
	{
		displayName:
			'In your Slack app, turn on Interactivity and give it the Production URL that ends in /slack. Use the same credential as Human Handoff, with its signing secret.',
		name: 'slackNotice',
		type: 'notice',
		default: '',
		displayOptions: { show: { slackButtons: [true] } },
	},
	{
		displayName: 'Slack Approvers',
		name: 'slackApprovers',
		type: 'string',
		noDataExpression: true,
		default: '',
		placeholder: 'e.g. U012AB3CD, U045EF6GH',
		description:
			'The member IDs that may use the buttons. With a list, the link in Slack needs a login too. If empty, anyone who sees the message may decide.',
		displayOptions: { show: { slackButtons: [true] } },
	},
	{
		displayName: 'Language',
		name: 'language',
		type: 'options',
		noDataExpression: true,
		options: [{ name: "The Browser's", value: 'browser' }, ...LANGUAGE_OPTIONS],
		default: 'browser',
	},
];
