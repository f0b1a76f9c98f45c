import type { ToolCall } from '../../core/types/tool-call';
import { type Fields, isFields } from '../../core/values/json';
import { findJson } from './find-json';

/** How n8n and LangChain hand a tool's failure to the agent, in place of a result. */
const FAILURE =
	/^(?:(?:HTTP \d+ )?There was an error|Error during |\w{0,40}Error: |Erro: |Received tool input did not match|Invalid or incomplete tool input|\S{1,128} is not a valid tool)/;

/** How APIs say that they did not do it, while the call itself succeeds. */
function statesFailure({
	error,
	errors,
	isError,
	success,
	ok,
	status,
	statusCode,
}: Fields): boolean {
	const hasErrors = Boolean(error) || (Array.isArray(errors) && errors.length > 0);
	const saysNo = [success, ok].some((flag) => flag === false || flag === 'false');
	return hasErrors || saysNo || isError === true || status === 'error' || Number(statusCode) >= 400;
}

function reportsFailure(result: unknown): boolean {
	if (typeof result === 'string') {
		const text = result.trim();
		const parsed = /^[[{"]/.test(text) ? findJson(text) : undefined;
		return parsed?.found ? reportsFailure(parsed.value) : FAILURE.test(text);
	}
	if (Array.isArray(result)) return result.length > 0 && result.every(reportsFailure);
	if (!isFields(result)) return false;
	// n8n's tool nodes wrap what they were answered.
	const isWrapper = Object.keys(result).length === 1;
	return statesFailure(result) || (isWrapper && reportsFailure(result.response));
}

/** Whether a call ran to its end without reporting an error. */
export function succeeded({ status, result = '' }: ToolCall): boolean {
	if (status !== 'ran' && status !== 'reported') return false;
	// Agents 1 and 2 record a tool that threw as one that answered nothing.
	if (status === 'reported' && ['', '""'].includes(result)) return false;
	return !reportsFailure(result);
}
