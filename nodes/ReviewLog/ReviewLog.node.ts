import {
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { FORM } from './form';

const operations = lazily(() => import('./run.js'));

export class ReviewLog implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Review Log',
		name: 'reviewLog',
		icon: { light: 'file:reviewLog.svg', dark: 'file:reviewLog.dark.svg' },
		group: ['transform'],
		version: 1,
		subtitle:
			'={{ $parameter.resource + ": " + $parameter.operation.replace("getAll", "getMany").replace(/[A-Z]/g, " $&").toLowerCase() }}',
		description:
			'Read and decide cases, report errors, get the numbers, and export or erase records',
		defaults: { name: 'Review Log' },
		inputs: [NodeConnectionTypes.Main],
		outputs: [NodeConnectionTypes.Main],
		properties: FORM,
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return [await (await operations()).runOperation(this)];
	}
}
