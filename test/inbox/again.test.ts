import { expect, it } from 'vitest';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { storePolicy } from '../../lib/records/actions/stored-policies';
import { recordResult } from '../../lib/records/cases/ending/result';
import { findCase } from '../../lib/records/cases/find';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import { takeNews } from '../../lib/records/cases/handoff/waits';
import { channel, CREDIT_POLICY, creditVerdict, HOUR, newCase, NOW } from '../support/cases';
import { deskOn } from '../support/desk';
import { freshStore } from '../support/store';

it('reopens an expired case for a login, once its run has let go, and says what will happen', async () => {
	const db = await freshStore('sqlite');
	await storePolicy(db, CREDIT_POLICY, NOW);
	const one = newCase([creditVerdict()]);
	const { link } = await handOff({
		store: async () => db,
		clock: () => NOW,
		cases: [one],
		senders: [channel()],
		page: 'https://n8n.example.com/page',
		wait: { id: 'wait', resumeUrl: () => 'https://n8n.example.com/resume' },
	});
	const desk = deskOn(db);
	desk.clock.now += 2 * HOUR;
	const byLink = await desk.tab(new URL(link!).search, 'link');
	await byLink.press({ do: 'reopen', name: 'Anyone' });
	expect(byLink.status).toBe(422);

	const page = await desk.tab(`view=case&id=${one.id}`);
	await page.press({ do: 'reopen' });
	expect(page.words).toContain('try again in a minute');
	await takeNews(db, 'wait', () => 'sent', desk.clock.now);
	await page.press({ do: 'reopen' });
	expect(page.words).toContain('an approval runs nothing by itself');
	await page.press({ choice: 'approved' });
	const approved = (await findCase(db, one.id))!;
	expect([approved.status, approved.result]).toEqual(['approved', undefined]);
	const events = await db.selectFrom('events').select('type').execute();
	expect(events).toContainEqual({ type: 'action_approved' });
	expect(await spendGrantOfCase(db, one.id, desk.clock.now)).toBe(true);

	await recordResult(db, approved, { state: 'failed', error: 'HTTP 500' }, desk.clock.now);
	expect((await desk.tab(`view=case&id=${one.id}`)).words).toContain('a new approval');
	const retryAt = 'https://n8n.example.com/workflow/w/executions/7';
	await recordResult(db, approved, { state: 'failed', retryAt }, desk.clock.now);
	expect((await desk.tab(`view=case&id=${one.id}`)).body).toContain(`href="${retryAt}"`);
});
