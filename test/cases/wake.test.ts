import { expect, it, onTestFinished } from 'vitest';
import { openCases } from '../../lib/records/cases/handoff/open';
import { wakeIfReady } from '../../lib/records/cases/handoff/wake';
import { Recorder } from '../../scripts/stand-ins/recorder';
import { newCase, NOW } from '../support/cases';
import { settle } from '../support/history';
import { freshStore } from '../support/store';

it('decisions that come while an execution is being woken share that call', async () => {
	const [db, n8n, one] = [await freshStore('sqlite'), new Recorder(), newCase()];
	await n8n.listen();
	onTestFinished(() => n8n.close());
	const answered = Promise.withResolvers<{ body: object }>();
	n8n.routes.set('/wake', () => answered.promise);
	await openCases(db, { id: 'h', wait: { id: 'w', resumeUrl: `${n8n.url}/wake` } }, [one], NOW);
	await settle(db, one.id, { choice: 'rejected', reason: 'No' }, NOW);

	const first = wakeIfReady(db, 'h', NOW);
	await n8n.waitForRequest('/wake');
	await wakeIfReady(db, 'h', NOW);
	expect(n8n.received('/wake')).toHaveLength(1);
	answered.resolve({ body: {} });
	await first;
	await wakeIfReady(db, 'h', NOW);
	expect(n8n.received('/wake')).toHaveLength(2);
});
