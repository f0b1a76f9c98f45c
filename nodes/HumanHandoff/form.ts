import { type INodeProperties, NodeConnectionTypes } from 'n8n-workflow';
import { optionsField } from '../shared/request/request-options';
import { CHANNEL_FIELDS, QUEUE_OPTIONS } from './channels/channel-form';

function override(displayName: string, name: string, placeholder: string): INodeProperties {
	const description = 'Replaces what Holdpoint fills in by itself';
	return {
		displayName,
		name,
		type: 'string',
		typeOptions: { rows: 2 },
		default: '',
		placeholder,
		description,
	};
}

export const FORM: INodeProperties[] = [
	// The first release's links are signed, which n8n checks only for this operation. In a list of options, it would also
	// derive a "Human review" tool from the node, which a model can talk its way past.
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'hidden',
		noDataExpression: true,
		default: 'sendAndWait',
	},
	{
		displayName: 'Use As',
		name: 'mode',
		type: 'options',
		noDataExpression: true,
		options: [
			{
				name: 'Step in the Workflow',
				value: 'flow',
				action: 'Hand off as a step in the workflow',
				description: 'After a guard, or any other node',
			},
			{
				name: 'Person for a Guard',
				value: 'reviewer',
				action: 'Be the person for a guard',
				// The plus under a tool input picks this mode and connects it, as long as no other mode has this.
				outputConnectionType: NodeConnectionTypes.AiTool,
				description: 'On the Person input of any guard. One serves them all.',
			},
			{
				name: 'Tool for an Agent',
				value: 'tool',
				action: 'Let an agent ask for a person',
				description: 'Lets the agent itself ask for a person',
			},
		],
		default: 'flow',
	},
	{
		displayName: 'Tool Description',
		name: 'toolDescription',
		type: 'string',
		typeOptions: { rows: 3 },
		default:
			'Pass the conversation to a person. Use it when the customer asks for one, or when you cannot help with what you know.',
		description: 'Tells the model when to use it',
		displayOptions: { show: { mode: ['tool'] } },
	},
	// n8n makes the tool's arguments from the $fromAI calls in a node's parameters.
	{
		displayName: "The Agent's Reason",
		name: 'agentReason',
		type: 'hidden',
		default: "={{ $fromAI('reason', 'Why a person is needed, in one sentence', 'string') }}",
		displayOptions: { show: { mode: ['tool'] } },
	},
	{
		displayName: 'The Person Must',
		name: 'verb',
		type: 'options',
		required: true,
		options: [
			{ name: 'Decide', value: 'decide', description: 'Say what happens next' },
			{ name: 'Write', value: 'write', description: 'Write the reply to the customer' },
			{ name: 'Authorize', value: 'authorize', description: 'Approve, change or reject an action' },
		],
		default: 'decide',
		displayOptions: { hide: { mode: ['reviewer'] } },
	},
	...CHANNEL_FIELDS,
	{
		displayName: 'Wait for the Decision',
		name: 'wait',
		type: 'boolean',
		noDataExpression: true,
		default: true,
		description:
			'Whether the execution waits, once all else has run, and carries the decision out. If not, an approved action runs when it is next asked for.',
		displayOptions: { hide: { mode: ['tool'] } },
	},
	{
		displayName: 'Deadline',
		name: 'deadline',
		type: 'number',
		typeOptions: { minValue: 0 },
		default: 24,
		description: 'With no decision by then, the case expires and nothing is approved',
	},
	{
		displayName: 'Deadline Unit',
		name: 'deadlineUnit',
		type: 'options',
		noDataExpression: true,
		options: [
			{ name: 'Seconds', value: 'seconds' },
			{ name: 'Minutes', value: 'minutes' },
			{ name: 'Hours', value: 'hours' },
			{ name: 'Days', value: 'days' },
		],
		default: 'hours',
	},
	optionsField([
		...QUEUE_OPTIONS,
		{
			displayName: 'Approval Lasts (Hours)',
			name: 'approvalHours',
			type: 'number',
			typeOptions: { minValue: 0 },
			default: 24,
			description: 'How long an approved action may still be run, once',
		},
		{
			displayName: 'Attach Files',
			name: 'attachFiles',
			type: 'boolean',
			default: true,
			description: "Whether the email carries the item's binary files",
		},
		{
			displayName: 'Silence the Agent',
			name: 'silenceAgent',
			type: 'options',
			options: [
				{
					name: 'Automatically',
					value: 'auto',
					description: 'When a person is to take the conversation over. Not for an action.',
				},
				{ name: 'Always', value: 'always' },
				{ name: 'Never', value: 'never' },
			],
			default: 'auto',
			description: 'When a Conversation Gate keeps the agent silent while the case is open',
		},
		override(
			'What Is Already Collected',
			'collected',
			'e.g. Order {{ $json.orderId }}, paid by card',
		),
		override('What the Agent Did', 'did', 'e.g. Looked up the order'),
		override('What Was NOT Done', 'notDone', 'e.g. No refund was made'),
		override('Why It Stopped', 'why', 'e.g. The order is older than 90 days'),
	]),
];
