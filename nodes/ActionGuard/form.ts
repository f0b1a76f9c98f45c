import type { INodeProperties } from 'n8n-workflow';
import { POLICY_OPTIONS, policyFields } from '../shared/policy/form';
import { optionsField } from '../shared/request/request-options';

export const FORM: INodeProperties[] = [
	...policyFields({ fieldName: { requiresDataPath: 'single' } }),
	{
		displayName: 'Arguments Field',
		name: 'argsField',
		type: 'string',
		requiresDataPath: 'single',
		default: '',
		placeholder: 'The whole item, or e.g. output',
		description:
			"The field that holds what the model proposes. A reviewer can edit only that, and the item's other fields count as facts.",
	},
	{
		displayName: 'Action to Check',
		name: 'actionName',
		type: 'string',
		default: '',
		placeholder: "The policy's only action",
		description: 'Which action comes after Allowed, where the policy has several',
	},
	optionsField(POLICY_OPTIONS),
];

export const SUBTITLE = `={{ ($parameter.options.observe ? "⚠ OBSERVE ONLY: " : "") + (
	$parameter.source !== "form"
		? "policy from " + { json: "JSON", typed: "a table", googleSheets: "a sheet", file: "a file", node: "a node" }[$parameter.source]
		: ($parameter.actions.action ?? []).length !== 1
			? ($parameter.actions.action ?? []).length + " actions"
			: $parameter.actions.action.map((one) => (one.name || "action") + (
				one.effect !== "read" && !one.reversible ? ": always ask" : one.amountField ? ": ask over " + one.limit : ""
			))[0]
) }}`;
