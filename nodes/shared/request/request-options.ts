import type { INodeProperties, INodePropertyOptions } from 'n8n-workflow';
import { LANGUAGES } from '../../../lib/core/language';
import { SAY } from '../../../lib/core/languages';

export const LANGUAGE_OPTIONS: INodePropertyOptions[] = LANGUAGES.map((value) => ({
	name: SAY[value].about.name,
	value,
}));

/** What describes a request. It is set once, at the first guard, and any later one may override it. */
export const REQUEST_OPTIONS: INodeProperties[] = [
	{
		displayName: 'Conversation ID',
		name: 'conversationId',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.phone }}',
		description:
			'Who the agent is talking to. By default it comes from an earlier guard, or from a field named sessionId.',
	},
	{
		displayName: 'Language',
		name: 'language',
		type: 'options',
		options: LANGUAGE_OPTIONS,
		default: 'en',
		description:
			"For reasons, messages and pages, from this node on. By default, it is the conversation's.",
	},
	{
		displayName: 'Masked Fields',
		name: 'maskedFields',
		type: 'string',
		default: '',
		placeholder: 'e.g. cpf, iban',
		description:
			'Fields whose values stay out of the log and of messages, separated by commas. Passwords, tokens and keys always do.',
	},
	{
		displayName: 'Message to the Customer',
		name: 'customerMessage',
		type: 'string',
		typeOptions: { rows: 2 },
		default: '',
		placeholder: 'e.g. A colleague will write to you within the hour.',
		description: 'Replaces the sentence that a stopped item carries in its output field',
	},
	{
		displayName: 'Scope',
		name: 'scope',
		type: 'string',
		default: '',
		placeholder: 'e.g. support-agent',
		description:
			'Workflows with the same scope share counters, budgets, approvals and metrics. By default each workflow has its own.',
	},
	{
		displayName: 'Segment',
		name: 'segment',
		type: 'string',
		default: '',
		placeholder: 'e.g. new-customer',
		description: 'A label for separate limits and metrics',
	},
	{
		displayName: 'What Was Asked',
		name: 'question',
		type: 'string',
		default: '',
		placeholder: 'e.g. {{ $json.message }}',
		description:
			"The customer's own words, for the person who gets the case. By default they come from an earlier guard, or from a field named chatInput.",
	},
];

/**
 * A guard's Options: its own and the request's. `shownAbove` names those that the form shows as
 * fields of their own, where they are read under the same name.
 */
export function optionsField(
	own: INodeProperties[] = [],
	shownAbove: string[] = [],
): INodeProperties {
	const replaced = new Set([...shownAbove, ...own.map((option) => option.name)]);
	const options = [...own, ...REQUEST_OPTIONS.filter((option) => !replaced.has(option.name))];
	return {
		displayName: 'Options',
		name: 'options',
		type: 'collection',
		placeholder: 'Add option',
		default: {},
		options: options.sort((a, b) => a.displayName.localeCompare(b.displayName)),
	};
}
