// 10,000 refunds against five rules. The targets are on the time that n8n records for the nodes,
// which includes committing the verdicts.
import { type BatchRun, batchRuns } from '../batch-runs';
import type { Comparison, Row } from '../comparison';

export const batch: Row = async () => {
	const { withCode, withIfs } = await batchRuns();
	const against = (
		label: string,
		own: BatchRun[],
		peer: BatchRun[],
		target: number,
	): Comparison[] =>
		(['nodes', 'whole'] as const).map((span) => ({
			name: `Action Guard on 10,000 items, against ${label}${span === 'whole' ? ': whole execution' : ''}`,
			unit: 'ms',
			own: { label: 'Action Guard', samples: own.map((run) => run[span]) },
			peer: { label, samples: peer.map((run) => run[span]) },
			kind: 'speedUp',
			target: span === 'nodes' ? target : undefined,
		}));
	return [
		...against('a Code node', withCode.guard, withCode.code, 2),
		...against('five If nodes', withIfs.guard, withIfs.ifs, 100),
	];
};
