import type { IExecuteFunctions } from 'n8n-workflow';

type Running = Pick<IExecuteFunctions, 'getMode' | 'getExecutionContext'>;

/** A sub-workflow's own mode is always "integrated". The mode of the first caller is not public API. */
interface Internals {
	additionalData?: { rootExecutionMode?: string };
}

/** Whether this run began in the editor or in an evaluation, where alone n8n uses pinned data. */
export function isTestRun(context: Running): boolean {
	const modes = [
		context.getMode(),
		context.getExecutionContext()?.source,
		(context as Internals).additionalData?.rootExecutionMode,
	];
	return modes.includes('manual') || modes.includes('evaluation');
}
