import { expect, it, onTestFinished, vi } from 'vitest';
import { runToEnd } from '../../nodes/ReviewTrigger/run-to-end';

/** As n8n does, it starts nothing for a key that it knows, and then settles with no run. */
async function emit(known: string[], ending: unknown, event = 'case_opened') {
	const started: object[] = [];
	const context: any = {
		helpers: { createDeferredPromise: () => Promise.withResolvers() },
		emit([[item]]: any, _response: unknown, done: any, key: string) {
			if (known.includes(key)) return done.resolve(undefined);
			started.push(item.json);
			return ending instanceof Error ? done.reject(ending) : done.resolve(ending);
		},
	};
	return { ending: await runToEnd(context, { event }, 'k', () => true), started };
}

it('starts an event again whose earlier executions were cut off', async () => {
	expect(await emit(['k', 'k:2'], { status: 'success', data: { resultData: {} } })).toEqual({
		ending: 'done',
		started: [{ event: 'case_opened', redelivered: true }],
	});
});

it('is done with an execution that failed or was stopped, and not with one that n8n shut down', async () => {
	const cancelled = (reason: string) => Object.assign(new Error('cancelled'), { reason });
	const failed = { status: 'error', data: { resultData: { error: {}, lastNodeExecuted: 'Send' } } };
	const endings = [failed, cancelled('manual'), cancelled('shutdown')];
	const results = await Promise.all(endings.map((ending) => emit([], ending)));
	expect(results.map(({ ending, started }) => [ending, started.length])).toEqual([
		['done', 1],
		['done', 1],
		['again', 1],
	]);
});

it('starts an event again whose worker died', async () => {
	const stalled = { status: 'error', data: { resultData: { error: {}, runData: {} } } };
	expect((await emit([], stalled)).started[1]).toMatchObject({ redelivered: true });
});

it('starts an event again after ten minutes, when n8n never reports on its execution', async () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const emit = vi.fn();
	const context: any = { helpers: { createDeferredPromise: () => Promise.withResolvers() }, emit };
	const ending = runToEnd(context, { event: 'case_opened' }, 'k', () => true);
	await vi.advanceTimersByTimeAsync(599_000);
	expect(emit).toHaveBeenCalledTimes(1);
	await vi.advanceTimersByTimeAsync(1000);
	const [[[item]], , done] = emit.mock.calls[1];
	expect(item.json).toEqual({ event: 'case_opened', redelivered: true });
	done.resolve({ status: 'success', data: { resultData: {} } });
	expect(await ending).toBe('done');
});

it('never hands an approval out twice, and gives up on an event that keeps crashing', async () => {
	expect((await emit([], { status: 'crashed' }, 'action_approved')).started).toHaveLength(1);
	expect(await emit([], { status: 'crashed' })).toMatchObject({
		ending: 'given_up',
		started: { length: 5 },
	});
});
