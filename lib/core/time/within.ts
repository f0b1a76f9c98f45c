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
	const late = Promise.withResolvers<never>();
	const timer = setTimeout(() => {
		const error = new Error(`${what} within ${limitMs / 1000} seconds.`);
		late.reject(error);
		deadline.abort(error);
	}, limitMs);
	try {
		return await Promise.race([late.promise, work(deadline.signal)]);
	} finally {
		clearTimeout(timer);
	}
}
