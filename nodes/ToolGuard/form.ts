import type { INodeProperties } from 'n8n-workflow';
import { DEFAULT_LIMITS } from '../../lib/records/tool-calls/limits';
import { POLICY_OPTIONS, policyFields } from '../shared/policy/form';
import { optionsField } from '../shared/request/request-options';

/** The editor evaluates this before it asks for the list. The server would not know which node asks. */
const GUARD_KEY = '={{ $workflow.id }}/{{ $nodeId }}';

const TOOL: Partial<INodeProperties> = {
	displayName: 'Tool',
	type: 'resourceLocator',
	default: { __rl: true, mode: 'list', value: '' },
	typeOptions: { loadOptionsDependsOn: ['guardKey'] },
	description: "The name that the model sees: usually the node's name, with _ for each space",
	modes: [
		{
			displayName: 'From List',
			name: 'list',
			type: 'list',
			hint: "The tools on this node's Tools input",
			// The node has credentials for Google Sheets, so the editor would want one for this list too.
			typeOptions: {
				searchListMethod: 'connectedTools',
				searchable: true,
				skipCredentialsCheckInRLC: true,
			},
		},
		{
			displayName: 'By Name',
			name: 'name',
			type: 'string',
			placeholder: 'e.g. store_credit',
			hint: "The tool node's name, with _ for each space",
		},
	],
};

function limit(
	displayName: string,
	name: string,
	value: number,
	description: string,
): INodeProperties {
	return {
		displayName,
		name,
		type: 'number',
		noDataExpression: true,
		typeOptions: { minValue: 1 },
		default: value,
		description,
	};
}

export const FORM: INodeProperties[] = [
	{ displayName: 'Guard Key', name: 'guardKey', type: 'hidden', default: GUARD_KEY },
	{
		displayName:
			'Connect each tool to Tools, delete its connection to the agent, and describe it under Actions. For approvals, add a Human Handoff under Person.',
		name: 'notice',
		type: 'notice',
		default: '',
	},
	...policyFields({ fieldName: {}, actionName: TOOL, lookupTool: TOOL }),
	optionsField([
		...POLICY_OPTIONS,
		limit(
			'Max Calls per Conversation',
			'maxCallsPerConversation',
			100,
			'In 24 hours. It needs a conversation ID.',
		),
		limit(
			'Max Calls per Run',
			'maxCallsPerRun',
			DEFAULT_LIMITS.perRun,
			'For one item, refused calls included',
		),
		limit(
			'Max Identical Calls',
			'maxIdenticalCalls',
			DEFAULT_LIMITS.sameCall,
			'How often in a run a tool that is not a read may get the same arguments',
		),
		limit(
			'Max Identical Reads',
			'maxIdenticalReads',
			DEFAULT_LIMITS.sameRead,
			'How often in a run a read may get the same arguments',
		),
	]),
];

export const SUBTITLE =
	'={{ ($parameter.options.observe ? "⚠ OBSERVE ONLY: " : "") + ($parameter.source === "form" ? "tools in the policy: " + ($parameter.actions.action ?? []).length : "checks every call") }}';
