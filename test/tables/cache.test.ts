import { expect, it } from 'vitest';
import { GridCache } from '../../lib/sources/tables/cache';
import { FAILURE_MEMORY_MS } from '../../lib/sources/tables/limits';
import { SourceDownError, TableError } from '../../lib/sources/tables/table-error';

const down = new SourceDownError((say) => say.down('HTTP 503'));

function setUp() {
	const world = { now: 0, loads: 0, error: undefined as Error | undefined };
	const cache = new GridCache(() => world.now);
	const load = async () => {
		const number = ++world.loads;
		if (world.error) throw world.error;
		return { rows: [{ number, cells: [] }] };
	};
	const get = async (now: number, error?: Error) => {
		Object.assign(world, { now, error });
		const { grid, warning } = await cache.get('key', load, {
			cacheMs: 30_000,
			lastGoodMs: 600_000,
		});
		return { load: grid.rows[0]!.number, warning: warning?.('en') };
	};
	return { world, get };
}

it('serves simultaneous and later callers from one load, until the cache time has passed', async () => {
	const { get } = setUp();
	const all = await Promise.all(Array.from({ length: 200 }, () => get(0)));
	expect(new Set(all.map(({ load }) => load))).toEqual(new Set([1]));
	expect(await get(29_999)).toEqual({ load: 1 });
	expect(await get(30_000)).toEqual({ load: 2 });
});

it('uses the last good copy with a warning, up to its age, and then recovers', async () => {
	const { get } = setUp();
	await get(0);
	expect(await get(90_000, down)).toEqual({
		load: 1,
		warning: expect.stringMatching(/503.*90 s ago/),
	});
	await expect(get(600_000, down)).rejects.toBe(down);
	expect(await get(700_000)).toEqual({ load: 4 });
});

it('leaves a failing source alone for a moment', async () => {
	const { get, world } = setUp();
	await expect(get(0, down)).rejects.toBe(down);
	await expect(get(FAILURE_MEMORY_MS - 1)).rejects.toBe(down);
	expect(world.loads).toBe(1);
	expect(await get(FAILURE_MEMORY_MS)).toEqual({ load: 2 });
});

it('forgets a sheet that was unshared', async () => {
	const { get } = setUp();
	const refusal = new TableError((say) => say.notPublic());
	await get(0);
	await expect(get(60_000, refusal)).rejects.toBe(refusal);
	await expect(get(120_000, down)).rejects.toBe(down);
});
