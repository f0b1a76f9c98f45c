// Writes the fixture of the current format: npx tsx test/store/make-fixture.ts
// Run it for a new format. A released format's fixture is never made again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EVENT_TYPES } from '../../lib/core/types/event';
import { newId } from '../../lib/core/values/new-id';
import { reportError } from '../../lib/desk/metrics/errors';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { once } from '../../lib/desk/pages/once';
import { writeToCustomer } from '../../lib/records/cases/ending/messages';
import { keepFiles } from '../../lib/records/cases/files';
import { enqueue } from '../../lib/records/cases/notices/enqueue';
import { recordTurns } from '../../lib/records/conversations/turns';
import { listen } from '../../lib/records/events/listeners';
import { receiveMessage } from '../../lib/records/messages/arrival';
import { addToBurst } from '../../lib/records/messages/burst';
import { claimIfNew } from '../../lib/records/messages/redelivery';
import { saveAnswer } from '../../lib/records/saved-answers/saved-answers';
import { countCall } from '../../lib/records/tool-calls/call-limits';
import { DEFAULT_LIMITS } from '../../lib/records/tool-calls/limits';
import { logCall } from '../../lib/records/tool-calls/log';
import { noteTools } from '../../lib/records/tool-calls/tool-lists';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { STORE_FORMAT } from '../../lib/store/migrate';
import { openStore } from '../../lib/store/open';
import { nameScope } from '../../lib/store/scope-names';
import type { Store } from '../../lib/store/store';
import { CREDIT_POLICY, creditVerdict, newCase, NOW, open, verdict } from '../support/cases';
import { shopOn } from '../support/shop';
import { dumpOf, fixtureFile } from './fixture';

/** Leaves rows in every table. fixtures.test.ts goes on from here, by the conversations' names. */
async function playDay(db: Store) {
	const store = async () => db;
	const shop = shopOn(store);
	await shop.setUp();
	await nameScope(db, 'shop', 'Loja São João');
	await listen(db, { id: 'trigger', types: EVENT_TYPES }, NOW);
	await shop.coupon('used');
	await shop.attempt('struggling', 'first');
	const undecided = await shop.ask('undecided');
	await shop.approve((await shop.ask('approved')).caseId!);
	const held = await open(db, newCase([verdict()], { conversationId: 'held' }));
	await writeToCustomer(db, held, { text: 'Um momento.', by: 'Reviewer' }, NOW);
	const message = { scope: 'shop', conversationId: 'held', text: 'Olá? 🙂', messageId: 'second' };
	await claimIfNew(db, { ...message, executionId: '1' }, NOW);
	await receiveMessage(db, { ...message, text: () => message.text, forAgent: true }, NOW);
	await addToBurst(db, message, { id: 'third', text: 'Alguém aí?' }, NOW);

	const request = { id: newId(), scope: 'shop', language: 'pt', conversationId: 'held' } as const;
	const support = { thresholds: { partial: 0.5 }, support: 0.9 };
	const covered = verdict({
		outcome: 'covered',
		signal: 'covered',
		reason: 'Found.',
		stopped: false,
		details: support,
	});
	const gap = verdict({ details: { ...support, support: 0.1, gap: true, topic: 'frete' } });
	await logVerdicts(
		db,
		[covered, gap, creditVerdict()].map((one) => ({
			verdict: one,
			request: { ...request, id: newId() },
			at: NOW,
		})),
	);
	await recordTurns(db, [{ of: request, entry: { role: 'customer', text: 'Olá? 🙂' }, at: NOW }]);
	await foldLogs(db, NOW);
	await reportError(db, { verdictId: covered.id, by: 'Reviewer', description: 'Outdated.' }, NOW);
	const saved = { question: 'Vocês abrem no domingo?', answer: 'Sim.', by: 'Reviewer' };
	await saveAnswer(db, { ...saved, scope: 'shop' }, NOW);

	const call = { tool: 'store_credit', args: { amount: 20 }, request };
	const limits = { ...DEFAULT_LIMITS, perConversation: 5 };
	await countCall({ policy: CREDIT_POLICY, limits, counts: {}, store }, { ...call, items: 1 }, NOW);
	await logCall(db, { ...call, id: newId(), status: 'ran', result: 'ok' }, NOW);
	await noteTools(db, 'guard', [{ name: 'store_credit', description: 'Gives credit' }], NOW);

	await keepFiles(db, undecided.caseId!, [{ name: 'nota.txt', content: Buffer.from('1042') }]);
	await once({ db, form: new URLSearchParams({ once: 'claim' }), now: NOW }, async () => undefined);

	const waiting = await db.selectFrom('handoffs').select('id').executeTakeFirstOrThrow();
	const page = 'https://n8n.example.com/webhook/holdpoint/workflow/node';
	const slack = {
		channel: 'slack',
		address: '#support',
		perMinute: 10,
		send: async () => undefined,
	};
	await enqueue(db, { ...waiting, page }, [slack], [], NOW);

	// Chance and days of traffic bring these about.
	await db
		.insertInto('samples')
		.values({ verdictId: covered.id, at: NOW })
		.onConflict((conflict) => conflict.doNothing())
		.execute();
	await db
		.insertInto('alertEpisodes')
		.values({ key: 'queue', startedAt: NOW, seenAt: NOW })
		.execute();
}

async function main() {
	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-fixture-'));
	const file = path.join(folder, 'store.sqlite');
	const db = await openStore({ kind: 'sqlite', file });
	await playDay(db).finally(() => db.destroy());
	mkdirSync(path.dirname(fixtureFile(STORE_FORMAT)), { recursive: true });
	writeFileSync(fixtureFile(STORE_FORMAT), dumpOf(file));
	rmSync(folder, { recursive: true });
}

void main();
