import {
	type IDataObject,
	type IExecuteFunctions,
	type INodeExecutionData,
	NodeOperationError,
} from 'n8n-workflow';
import { messageOf, SettingsError } from '../../lib/core/errors';
import { expireCases } from '../../lib/records/cases/ending/expire';
import { instanceStore } from '../../lib/store/instance';
import { Call, type Operation } from './call';
import { CASE_OPERATIONS } from './cases';
import { ERROR_OPERATIONS } from './errors';
import { METRIC_OPERATIONS } from './metrics';
import { RECORD_OPERATIONS, SETTING_OPERATIONS } from './records';
import { SAVED_ANSWER_OPERATIONS } from './saved-answers';

const OPERATIONS: Record<string, Record<string, Operation>> = {
	case: CASE_OPERATIONS,
	error: ERROR_OPERATIONS,
	metric: METRIC_OPERATIONS,
	record: RECORD_OPERATIONS,
	savedAnswer: SAVED_ANSWER_OPERATIONS,
	setting: SETTING_OPERATIONS,
};

/** With no inbox or trigger published, nothing else closes them, and they would be in no list or figure. */
async function expireOverdue({ db, now }: Call): Promise<void> {
	while ((await expireCases(db, now)).length > 0);
}

export async function runOperation(context: IExecuteFunctions): Promise<INodeExecutionData[]> {
	const resource = context.getNodeParameter('resource', 0);
	const operation = OPERATIONS[resource]?.[context.getNodeParameter('operation', 0)];
	const items: INodeExecutionData[] = [];
	for (const itemIndex of context.getInputData().keys()) {
		const pairedItem = { item: itemIndex };
		try {
			if (!operation) throw new SettingsError('Operation must be one of those in the list.');
			const call = new Call(context, await instanceStore(), itemIndex);
			await expireOverdue(call);
			const result = await operation(call);
			if (!Array.isArray(result)) items.push({ ...result, pairedItem });
			else for (const json of result) items.push({ json: json as IDataObject, pairedItem });
		} catch (error) {
			if (!context.continueOnFail()) {
				throw new NodeOperationError(context.getNode(), messageOf(error), { itemIndex });
			}
			items.push({ json: { error: messageOf(error) }, pairedItem });
		}
	}
	return items;
}
