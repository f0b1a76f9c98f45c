import { expect, it, onTestFinished, vi } from 'vitest';
import { StoreError } from '../../lib/core/errors';
import { inLine } from '../../lib/store/line';
import { openStore } from '../../lib/store/open';
import { freshDatabaseUrl } from '../support/postgres';
import { proxyTo } from '../support/proxy';
import { shopOn } from '../support/shop';
import { freshStore } from '../support/store';

it('takes turns for one row, goes on after a failure, and holds up no other row', async () => {
	const db = await freshStore('sqlite');
	const first = Promise.withResolvers<string>();
	const started: string[] = [];
	const join = (row: string, name: string, result: Promise<string> | string = name) =>
		inLine(db, [row], async () => (started.push(name), result));
	const [failing, behind] = [join('a', 'first', first.promise), join('a', 'second')];
	await join('b', 'other');
	expect(started).toEqual(['first', 'other']);

	first.reject(new Error('no'));
	await expect(failing).rejects.toThrow('no');
	expect(await behind).toBe('second');
});

it('does not make a burst sit through one slow failure each', async () => {
	const db = await freshStore('sqlite');
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	// An unreachable host fails in about three seconds, which is no time-out.
	const unreachable = vi.fn(
		() => new Promise((_, reject) => setTimeout(reject, 3000, new StoreError('no route'))),
	);
	const burst = Promise.allSettled(
		Array.from({ length: 50 }, () => inLine(db, ['a'], unreachable)),
	);
	await vi.runAllTimersAsync();
	expect(await burst).toMatchObject(Array(50).fill({ reason: { message: 'no route' } }));
	expect(unreachable).toHaveBeenCalledTimes(2);
	expect(await inLine(db, ['a'], async () => 'back')).toBe('back');
});

it('a burst on one conversation takes one connection', async () => {
	const proxy = await proxyTo(await freshDatabaseUrl());
	const db = await openStore({ kind: 'postgres', url: proxy.url });
	onTestFinished(() => db.destroy());
	const shop = shopOn(async () => db);
	const burst = Array.from({ length: 30 }, (_, number) => `${number}`);
	const counts = await Promise.all(burst.map((message) => shop.attempt('customer', message)));
	expect(counts).toEqual(burst.map((_, number) => number + 1));
	expect(proxy.connections).toBe(1);
});
