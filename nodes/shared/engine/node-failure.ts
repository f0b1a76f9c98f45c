import type { INodeExecutionData, ITaskData } from 'n8n-workflow';
import { shorten } from '../../../lib/core/text/shorten';
import { callFailed } from '../../../lib/core/values/call-result';
import { isFields } from '../../../lib/core/values/json';
import { textOf } from '../../../lib/core/values/leaves';

const MAX_ERROR_LENGTH = 500;

/** Whether an item is what a node puts out for a failure, when it is set to continue. */
export function isFailure({ json }: INodeExecutionData, isWrite: boolean): boolean {
	const { holdpoint, ...own } = json;
	return isWrite && holdpoint === undefined ? callFailed(own, 'write') : !!own.error;
}

/** Why one run of a node failed, if it did. A write may also say so in its answer. */
export function failureOf({ error, data }: ITaskData, isWrite: boolean): string | undefined {
	if (error) return shorten(error.message, MAX_ERROR_LENGTH);
	const item = (data?.main ?? []).flat().find((one) => one && isFailure(one, isWrite));
	if (!item) return undefined;
	const said = item.json.error ?? item.json;
	return shorten(textOf((isFields(said) && said.message) || said), MAX_ERROR_LENGTH);
}
