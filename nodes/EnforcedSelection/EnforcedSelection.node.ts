import type {
	IExecuteFunctions,
	INodeExecutionData,
	INodeType,
	INodeTypeDescription,
} from 'n8n-workflow';
import { headersFor } from '../../lib/checks/choices/columns';
import { lazily } from '../../lib/core/values/lazily';
import { chatModelInput } from '../shared/chat-model';
import { GUARD_VERSIONS, guardOutputs, PERSON_INPUT } from '../shared/guard-description';
import { runGuard } from '../shared/run/run-guard';
import { sheetCredentials } from '../shared/table-source/credentials';
import { columnSearch, TABLE_SOURCE_METHODS } from '../shared/table-source/methods';
import { FORM } from './form';

const MODEL_INPUT = JSON.stringify({ ...chatModelInput(), required: true });
const PERSON = JSON.stringify(PERSON_INPUT, null, 1);

const judge = lazily(() => import('./judge-item.js'));

export class EnforcedSelection implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Enforced Selection',
		name: 'enforcedSelection',
		icon: { light: 'file:enforcedSelection.svg', dark: 'file:enforcedSelection.dark.svg' },
		group: ['transform'],
		version: GUARD_VERSIONS,
		subtitle:
			'={{ ({ check: "Check against", choose: "Choose from", list: "List from" })[$parameter.operation] + " " + ({ typed: "a list", googleSheets: "a sheet", file: "a file", node: "items" })[$parameter.source] }}',
		description: 'Lets an agent pick only from a list that you keep, and stops anything else',
		defaults: { name: 'Enforced Selection' },
		inputs: `={{ $parameter.operation === "choose" ? ["main", ${MODEL_INPUT}, ${PERSON}] : ["main", ${PERSON}] }}`,
		outputs: guardOutputs(['Selected', 'Stopped'], ['Invalid', 'Selected']),
		credentials: sheetCredentials(),
		properties: FORM,
	};

	methods = {
		...TABLE_SOURCE_METHODS,
		listSearch: { ...TABLE_SOURCE_METHODS.listSearch, searchColumns: columnSearch(headersFor()) },
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return await runGuard(this, {
			name: 'enforcedSelection',
			outputs: [['selected'], ['invalid']],
			prepare: async () => await (await judge()).prepareJudge(this),
		});
	}
}
