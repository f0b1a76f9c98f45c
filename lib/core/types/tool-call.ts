import type { Effect } from './turn';

/**
 * `started` has no known end: the tool may have acted. `reported` comes from the agent's own steps,
 * which list a call that Tool Guard refused just like one that ran.
 */
export type ToolCallStatus = 'ran' | 'failed' | 'denied' | 'pending' | 'started' | 'reported';

export interface ToolCall {
	tool: string;
	args: unknown;
	status: ToolCallStatus;
	result?: string;
	effect?: Effect;
}
