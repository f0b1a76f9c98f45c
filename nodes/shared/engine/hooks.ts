// n8n's hooks into a running execution, which are not public API.
import type { IRun, ITaskData, StructuredChunk } from 'n8n-workflow';

interface Events {
	nodeExecuteAfter: [node: string, run: ITaskData];
	workflowExecuteAfter: [run: IRun];
	sendChunk: [chunk: StructuredChunk];
}

interface Hooks {
	/** n8n awaits each handler, and a throw would end the execution. */
	addHandler<Name extends keyof Events>(
		name: Name,
		handler: (...given: Events[Name]) => void | Promise<void>,
	): void;
}

/** They last until the execution ends or waits. Nothing, if this n8n has none. */
export function hooksOf(context: object): Hooks | undefined {
	const { hooks } =
		(context as { additionalData?: { hooks?: Partial<Hooks> } }).additionalData ?? {};
	return typeof hooks?.addHandler === 'function' ? (hooks as Hooks) : undefined;
}
