import type { Matter } from '../../../core/types/case';
import type { Proposal } from '../../../core/types/proposal';
import { type DetailsOf, isOfAction, type Verdict } from '../../../core/types/verdict';

/** Why an item is at a handoff, by the verdicts that it has had. */
export interface Cause {
	/** The stops that no person has answered yet, oldest first. */
	stops: Verdict[];
	proposal?: Proposal;
	barred?: Matter['barred'];
}

function proposalOf(verdict: Verdict): Proposal | undefined {
	return isOfAction(verdict) ? verdict.details.proposal : undefined;
}

function barOf(stop: Verdict): Matter['barred'] {
	if (stop.signal === 'guard_error') return 'unchecked';
	if (!isOfAction(stop)) return undefined;
	if (!proposalOf(stop)) return 'unchecked';
	return stop.outcome === 'deny' ? 'denied' : undefined;
}

export function causeOf(earlier: readonly Verdict[]): Cause {
	// Only an approval clears a stop: a second handoff must not approve what the first could not.
	const approved = earlier.findLastIndex(
		(one) => one.guard === 'humanHandoff' && one.outcome === 'approved',
	);
	const stops = earlier
		.slice(approved + 1)
		.filter((one) => one.stopped && one.guard !== 'humanHandoff');
	// A later verdict of the same node, as in a loop, replaces its earlier one.
	const standing = stops.filter(
		(stop) => earlier.findLast((one) => one.node === stop.node) === stop,
	);
	return {
		stops: standing,
		proposal: standing.map(proposalOf).findLast(Boolean),
		barred: standing.map(barOf).findLast(Boolean),
	};
}

/** What Answer Check said of the answer, where that is the last stop. */
export function failedAnswer({ stops }: Cause): DetailsOf<'answerCheck'> {
	const stop = stops.at(-1);
	return stop?.guard === 'answerCheck' ? stop.details : {};
}
