// The definition of each number, from the totals of a period.
import { share, type Share } from './share';
import type { Totals } from './totals';

const FATIGUE = { leastCases: 20, approved: 0.95, quick: 0.5 };

export interface Figures {
	/** Of requests. */
	abstention: Share;
	/** With those that observe mode let through. */
	wouldAbstain: Share;
	/** Of the decided cases that can be compared: those that a person settled differently. */
	precision: Share;
	decided: number;
	/** Of the decided cases that could be approved. */
	approval: Share;
	/** Of the approvals. */
	quickApproval: Share;
	fatigued: boolean;
	/** Of the reviewed samples: those that were wrong. */
	sampleErrors: Share;
}

export function figuresOf(totals: Totals): Figures {
	const { requests, abstained, observed, same, different, sampleRight, sampleWrong } = totals;
	const approval = share(totals.approved, totals.approvable);
	const quickApproval = share(totals.quick, totals.approved);
	return {
		abstention: share(abstained, requests),
		wouldAbstain: share(abstained + observed, requests),
		precision: share(different, same + different),
		decided: same + different + totals.mandatory + totals.incomparable,
		approval,
		quickApproval,
		fatigued:
			approval.of >= FATIGUE.leastCases &&
			(approval.rate ?? 0) >= FATIGUE.approved &&
			(quickApproval.rate ?? 0) >= FATIGUE.quick,
		sampleErrors: share(sampleWrong, sampleRight + sampleWrong),
	};
}

export interface Range {
	low: number;
	high: number;
}

export type Standing = 'below' | 'within' | 'above';

export function standingOf(rate: number, { low, high }: Range): Standing {
	if (rate < low) return 'below';
	return rate > high ? 'above' : 'within';
}
