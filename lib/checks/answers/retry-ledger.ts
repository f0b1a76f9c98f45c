/** What one Answer Check remembers through an execution, where no item can reach it. */
export interface RetryLedger {
	/** The most retries that any item has had. */
	highest?: number;
	/** Items that left by Retry and have not been recognised coming back. */
	away?: number;
}

/** What pairing tells of an item. */
export interface Arrival {
	/** This node's last verdict on it. */
	last?: { outcome: string; retries: number };
	/** Whether it can be traced to something outside the loop. */
	cameFromOutside(): boolean;
}

/**
 * Counts retries during one run of the node. An item that pairing cannot place may be one that
 * already had its retries, so it inherits the highest count unless it is plainly new.
 */
export class RetryCounter {
	private readonly atStart: Required<RetryLedger>;

	constructor(private readonly ledger: RetryLedger) {
		this.atStart = { highest: ledger.highest ?? 0, away: ledger.away ?? 0 };
	}

	used(arrival: Arrival): number {
		const { last } = arrival;
		if (last?.outcome === 'retry') this.ledger.away = Math.max(0, (this.ledger.away ?? 0) - 1);
		if (last) return last.retries;
		const { highest, away } = this.atStart;
		return highest > 0 && away === 0 && arrival.cameFromOutside() ? 0 : highest;
	}

	recordRetry(count: number): void {
		this.ledger.highest = Math.max(this.ledger.highest ?? 0, count);
		this.ledger.away = (this.ledger.away ?? 0) + 1;
	}
}
