// The pieces that several of Review Log's operations share.
import type { INodeProperties } from 'n8n-workflow';
import { MAX_PERIOD_DAYS } from '../../lib/desk/metrics/limits';

export function shownFor(
	resource: string,
	operation: string[],
	fields: INodeProperties[],
): INodeProperties[] {
	return fields.map((field) => ({
		...field,
		displayOptions: { show: { resource: [resource], operation, ...field.displayOptions?.show } },
	}));
}

export function textField(
	displayName: string,
	name: string,
	example: string,
	more: Partial<INodeProperties> = {},
): INodeProperties {
	return {
		displayName,
		name,
		type: 'string',
		default: '',
		placeholder: `e.g. ${example}`,
		...more,
	};
}

export function requiredText(...field: Parameters<typeof textField>): INodeProperties {
	return { ...textField(...field), required: true };
}

export const SCOPE = textField('Scope', 'scope', 'support-agent', {
	description: "A scope's name, or a workflow's ID. By default, all.",
});
export const SEGMENT = textField('Segment', 'segment', 'new-customer');
export const SIGNAL = textField('Signal', 'signal', 'over_limit');

export function filtersField(...options: INodeProperties[]): INodeProperties {
	return {
		displayName: 'Filters',
		name: 'filters',
		type: 'collection',
		placeholder: 'Add filter',
		default: {},
		options,
	};
}

export const DAYS: INodeProperties = {
	displayName: 'Last Days',
	name: 'days',
	type: 'number',
	typeOptions: { minValue: 1, maxValue: MAX_PERIOD_DAYS },
	default: 30,
	description: 'Days in the workflow’s time zone, today included. 1 means the last 24 hours.',
};

export const HOW_MANY: INodeProperties[] = [
	{
		displayName: 'Return All',
		name: 'returnAll',
		type: 'boolean',
		default: false,
		description: 'Whether to return all results or only up to a given limit',
	},
	{
		displayName: 'Limit',
		name: 'limit',
		type: 'number',
		typeOptions: { minValue: 1 },
		default: 50,
		description: 'Max number of results to return',
		displayOptions: { show: { returnAll: [false] } },
	},
];
