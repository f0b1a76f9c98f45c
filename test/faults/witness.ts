import { onTestFinished } from 'vitest';
import { EVENT_TYPES } from '../../lib/core/types/event';
import { serveInbox } from '../../lib/desk/inbox/serve';
import { listen } from '../../lib/records/events/listeners';
import { finishEvent, takeEvents } from '../../lib/records/events/pending';
import type { StoreLocation } from '../../lib/store/location';
import { openStore } from '../../lib/store/open';
import { HOUR, NOW } from '../support/cases';
import { shopOn } from '../support/shop';

const reviewer = { name: 'reviewer', password: 'local-password' };

/** A healthy connection to a store, which sees what a reviewer and a Review Trigger would. */
export async function witness(location: StoreLocation) {
	const db = await openStore(location);
	onTestFinished(() => db.destroy());
	const store = async () => db;
	const shop = shopOn(store);
	await shop.setUp();
	await listen(db, { id: 'trigger', types: EVENT_TYPES }, NOW);
	return {
		db,
		shop,
		/** The IDs of the cases that the inbox's page lists. */
		async inbox(query = '') {
			const visit = {
				query: new URLSearchParams(query),
				authorization: `Basic ${btoa(`${reviewer.name}:${reviewer.password}`)}`,
				clientAddress: 'test',
				language: 'en',
			} as const;
			const { page } = await serveInbox(
				{ store, reviewers: [reviewer], timeZone: 'UTC' },
				visit,
				NOW,
			);
			return [...page.body.matchAll(/view=case&amp;id=(\w+)/g)].map((match) => match[1]);
		},
		/** The types of the events raised since the last call. */
		async events() {
			const events = await takeEvents(db, 'trigger', NOW + HOUR);
			for (const { id } of events) await finishEvent(db, 'trigger', id);
			return events.map(({ type }) => type);
		},
		couponsCounted: async () =>
			(await db.selectFrom('budgets').select('count').executeTakeFirst())?.count ?? 0,
	};
}
