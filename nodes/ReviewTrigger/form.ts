import type { INodeProperties } from 'n8n-workflow';
import { LANGUAGE_OPTIONS } from '../shared/request/request-options';

function minutes(
	displayName: string,
	name: string,
	event: string,
	value: number,
	description: string,
): INodeProperties {
	return {
		displayName,
		name,
		type: 'number',
		typeOptions: { minValue: 0 },
		default: value,
		description,
		displayOptions: { show: { events: [event] } },
	};
}

export const FORM: INodeProperties[] = [
	{
		displayName: 'Events',
		name: 'events',
		type: 'multiOptions',
		noDataExpression: true,
		required: true,
		options: [
			{
				name: 'Abstention Rate Drifts',
				value: 'abstention_drift',
				description: 'The rate has left its expected range',
			},
			{
				name: 'Action Approved',
				value: 'action_approved',
				description:
					'A person approved an action that no execution waits for. This workflow gets it once, and must carry it out.',
			},
			{
				name: 'Approved Action Failed',
				value: 'action_failed',
				description: 'A person approved it, and the write then failed',
			},
			{
				name: 'Case Claimed',
				value: 'case_claimed',
				description: 'A person claimed a case, or put it back',
			},
			{
				name: 'Case Decided',
				value: 'case_decided',
				description: 'A person approved, rejected or replied',
			},
			{
				name: 'Case Expired',
				value: 'case_expired',
				description: 'The deadline passed with no decision',
			},
			{ name: 'Case Nears Its Deadline', value: 'case_near_deadline' },
			{
				name: 'Case Opened',
				value: 'case_opened',
				description: 'With its message and link, ready to send',
			},
			{
				name: 'Case Undelivered',
				value: 'case_undelivered',
				description: 'None of its channels worked',
			},
			{
				name: 'Conversation Stalled',
				value: 'conversation_stalled',
				description: 'The customer keeps writing, and its state does not change',
			},
			{ name: 'Customer Left Without a Reply', value: 'customer_unanswered' },
			{
				name: 'Decision Not Carried Out',
				value: 'decision_stuck',
				description:
					'Its execution is gone, n8n stopped while acting on it, or the approval ran out first',
			},
			{
				name: 'Queue Over Capacity',
				value: 'queue_over_capacity',
				description: 'More cases than the team said it can take',
			},
		],
		default: ['case_opened'],
	},
	{
		displayName: 'Scope',
		name: 'actionScope',
		type: 'string',
		required: true,
		default: '',
		placeholder: 'e.g. support-agent',
		description:
			"Whose actions this workflow carries out: the guard's Scope option, or else its workflow's ID",
		displayOptions: { show: { events: ['action_approved'] } },
	},
	minutes(
		'Minutes Before the Deadline',
		'deadlineMinutes',
		'case_near_deadline',
		30,
		'Never before half of the time has passed',
	),
	minutes(
		'Minutes Without a Change of State',
		'stalledMinutes',
		'conversation_stalled',
		10,
		'Progress, a new state, a handoff and a release are changes',
	),
	minutes(
		'Minutes Without a Reply',
		'unansweredMinutes',
		'customer_unanswered',
		10,
		'Replies are recorded by Attempts Counter and Conversation Gate',
	),
	{
		displayName: 'Options',
		name: 'options',
		type: 'collection',
		placeholder: 'Add option',
		default: {},
		options: [
			{
				displayName: 'Language',
				name: 'language',
				type: 'options',
				options: LANGUAGE_OPTIONS,
				default: 'en',
				description: 'For alerts. A case keeps its own language.',
			},
			{
				displayName: 'Scope',
				name: 'scope',
				type: 'string',
				default: '',
				placeholder: 'e.g. support-agent',
				description:
					"Only this agent's events: a scope's name, or a workflow's ID. By default, all.",
				displayOptions: { hide: { '/events': ['action_approved'] } },
			},
		],
	},
];
