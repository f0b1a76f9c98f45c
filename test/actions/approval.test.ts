import { describe, expect, it } from 'vitest';
import { checkApproval } from '../../lib/records/actions/approval';
import { STORE_KINDS } from '../support/store';
import { guardedShop, NOW } from './guarded-shop';

describe.each(STORE_KINDS)('checkApproval on %s', (kind) => {
	async function reviewing(args, call = {}, creditExtras = {}) {
		const { db, judge } = await guardedShop(kind, creditExtras);
		const proposal = JSON.parse(JSON.stringify((await judge(args, call)).details.proposal));
		return (edits = {}, changes = {}) =>
			checkApproval(
				db,
				{ ...proposal, ...changes },
				{ ...proposal.args, ...edits },
				{ scope: 'shop', language: 'en', now: NOW },
			);
	}
	const refusal = (words) => ({ ok: false, reason: expect.stringContaining(words) });

	it('returns an edited amount as a number, and refuses one that is doubtful or denied', async () => {
		const check = await reviewing({ amount: 900 });
		expect(await check({ amount: 'R$ 300,50' })).toMatchObject({
			ok: true,
			args: { amount: 300.5 },
		});
		expect(await check({ amount: 1001, paid: 5000 })).toEqual(refusal('more than was paid'));
		expect(await check({ amount: '1.000' })).toEqual(refusal('could mean 1 or 1000'));
		expect(await check({ amount: -1 })).toEqual(refusal('negative'));
		expect(await check({ amount: 'some' })).toEqual(refusal('cannot be read'));
		expect(await check({}, { policyVersion: 'gone' })).toEqual(refusal('not in the store'));
	});

	it('lets a person vouch for a missing fact, but not blind a deny rule by an edit', async () => {
		expect((await (await reviewing({ amount: 5 }, { facts: {} }))()).ok).toBe(true);
		const check = await reviewing({ seats: 2 }, { action: 'cancel' });
		expect(await check({ seats: 'nine' })).toEqual(refusal('"too many" could not be checked'));
	});

	it('keeps an edit to the record that was checked', async () => {
		const check = await reviewing(
			{ amount: 900, id: 7, email: 'a@example.com' },
			{ facts: { paid: 1000, order: { email: 'a@example.com' } } },
			{
				lookups: [{ fact: 'order', tool: 'get_order', args: { id: 'args.id' } }],
				verify: [{ field: 'args.email', against: 'facts.order.email' }],
			},
		);
		expect((await check({ amount: 10 })).ok).toBe(true);
		expect(await check({ email: 'b@example.com' })).toEqual(refusal('the record says'));
		expect(await check({ id: 8 })).toEqual(refusal('another record'));
	});
});
