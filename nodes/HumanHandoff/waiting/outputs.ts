import type { HandoffOutcome } from '../../../lib/core/types/handoff-verdict';
import { GO_ON, STOPPED } from '../../shared/guard';
import type { Awaited } from '../../shared/person/wait';

export const OUTPUT_NAMES = ['Unresolved', 'Handed Off', 'Replied', 'Rejected', 'Approved'];

type Outputs = Record<Exclude<HandoffOutcome, 'handed_off'>, number>;

/** By which output of the node that it waited at each end of a case leaves. */
export const OUTPUTS: Record<Awaited['from']['kind'], Outputs> = {
	step: { unresolved: 0, replied: 2, rejected: 3, approved: 4 },
	guard: { unresolved: STOPPED, replied: STOPPED, rejected: STOPPED, approved: GO_ON },
	agent: { unresolved: 0, replied: 0, rejected: 0, approved: 0 },
};
