import { expect, onTestFinished, test, vi } from 'vitest';
import { newId } from '../../lib/core/values/new-id';

test('IDs have one length and sort by when they were made, across a carry', () => {
	const carry = Math.ceil((Date.UTC(2030, 0) * 1000) / 36 ** 5) * 36 ** 5;
	const now = Math.floor(carry / 1000) - 1;
	vi.setSystemTime(now);
	onTestFinished(() => void vi.useRealTimers());
	const ids = Array.from({ length: 3000 }, newId);
	expect(ids.map((id) => parseInt(id.slice(0, 11), 36))).toEqual(ids.map((_, n) => now * 1000 + n));
	expect(ids.toSorted()).toEqual(ids);
	expect(ids.filter((id) => !/^[0-9a-z]{21}$/.test(id))).toEqual([]);
	expect(new Set(ids.map((id) => id.slice(11))).size).toBeGreaterThan(2990);
});
