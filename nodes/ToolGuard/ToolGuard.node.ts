import {
	type EngineResponse,
	type IExecuteFunctions,
	type ILoadOptionsFunctions,
	type INodeListSearchResult,
	type INodeType,
	type INodeTypeDescription,
	type ISupplyDataFunctions,
	NodeConnectionTypes,
	type SupplyData,
} from 'n8n-workflow';
import { lazily } from '../../lib/core/values/lazily';
import { PERSON_INPUT, toolsInput } from '../shared/guard-description';
import { sheetCredentials } from '../shared/table-source/credentials';
import { TABLE_SOURCE_METHODS } from '../shared/table-source/methods';
import type { Answer, Errand } from './execute';
import { FORM, SUBTITLE } from './form';

async function connectedTools(
	this: ILoadOptionsFunctions,
	filter?: string,
): Promise<INodeListSearchResult> {
	return await (await import('./tool-list.js')).connectedTools.call(this, filter);
}

const supply = lazily(() => import('./supply.js'));
const calls = lazily(() => import('./execute.js'));

export class ToolGuard implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Tool Guard',
		name: 'toolGuard',
		icon: { light: 'file:toolGuard.svg', dark: 'file:toolGuard.dark.svg' },
		group: ['transform'],
		version: 1,
		subtitle: SUBTITLE,
		description:
			'Stands between an agent and its tools: denies, asks a person about, or allows each call',
		defaults: { name: 'Tool Guard' },
		inputs: [toolsInput('Tools', true), PERSON_INPUT],
		outputs: [NodeConnectionTypes.AiTool],
		outputNames: ['Tool'],
		credentials: sheetCredentials(),
		properties: FORM,
	};

	methods = {
		...TABLE_SOURCE_METHODS,
		listSearch: { ...TABLE_SOURCE_METHODS.listSearch, connectedTools },
	};

	async supplyData(this: ISupplyDataFunctions): Promise<SupplyData> {
		return await (await supply()).supplyTools(this);
	}

	async execute(this: IExecuteFunctions, response?: EngineResponse<Errand>): Promise<Answer> {
		return await (await calls()).executeCall(this, response);
	}
}
