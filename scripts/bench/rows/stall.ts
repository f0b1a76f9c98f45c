// The longest gap between the ticks of a 2 ms timer inside n8n, during the runs of `batch`.
import { batchRuns } from '../batch-runs';
import type { Row } from '../comparison';

/** Other executions wait through the saving of this one too, so both spans are held to the target. */
export const stall: Row = async () => {
	const { guard, code } = (await batchRuns()).withCode;
	return (['nodesStall', 'wholeStall'] as const).map((span) => ({
		name: `Longest stall of the event loop, against a Code node: ${span === 'wholeStall' ? 'whole execution' : 'while the node runs'}`,
		unit: 'ms',
		own: { label: 'Action Guard', samples: guard.map((run) => run[span]) },
		peer: { label: 'a Code node', samples: code.map((run) => run[span]) },
		kind: 'cost',
		target: 1.1,
	}));
};
