import pTimeout from 'p-timeout';

/**
 * Rejects with "`what` within N seconds." once `work` has taken this long in all, however steadily
 * the other side trickles, and whether or not it heeds the signal.
 */
export async function withinTime<Result>(
	limitMs: number,
	what: string,
	work: (deadline: AbortSignal) => Promise<Result>,
): Promise<Result> {
	const deadline = new AbortController();
	return await pTimeout(work(deadline.signal), {
		milliseconds: limitMs,
		fallback: () => {
			const error = new Error(`${what} within ${limitMs / 1000} seconds.`);
			deadline.abort(error);
			throw error;
		},
	});
}
