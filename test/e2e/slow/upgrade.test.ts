import { expect, onTestFinished, test } from 'vitest';
import { answer, openCaseIds } from '../../../scripts/host/case-page';
import { installPackage } from '../../../scripts/host/install';
import { N8n } from '../../../scripts/host/n8n';
import { Stage } from '../../../scripts/host/stage';
import { installFirstRelease } from '../support/first-release';
import { addReviewer, asking, call, guardedAgent, obedient, plan } from '../support/guarded-agent';
import { unique, useHarness, waitFor, WorkflowBuilder } from '../support/harness';
import { addGuard, addWrite, shopSeenBy } from '../support/person-flows';

const { standIns, recorder } = useHarness();
const { written, link } = shopSeenBy(standIns);

/** As the first release wired it: Ask is the guard's second output, and Approved the handoff's last. */
function firstReleaseFlow() {
	const flow = addGuard(new WorkflowBuilder().webhookItems(), {}, { typeVersion: 1 }).add(
		'Handoff',
		'holdpoint.humanHandoff',
		{ slackChannel: '#support' },
		{ credentials: ['holdpointSlackApi'], after: ['Guard', 1] },
	);
	return addWrite(flow, 'Handoff', { after: ['Handoff', 4] });
}

test('runs that began to wait under the first release finish by their old links', async () => {
	const n8n = await N8n.prepare();
	onTestFinished(() => n8n.close());
	await installFirstRelease(n8n.userFolder);
	await n8n.start();
	const stage = new Stage(n8n.client, standIns);
	const [early, edited, rejected, order] = [unique(), unique(), unique(), unique()];

	const steps = await stage.publish(firstReleaseFlow());
	const batch = await steps.run({
		items: [early, edited, rejected].map((from) => ({ from, amount: 900 })),
	});
	const page = await link(early);
	const [earlyCase, editedCase, rejectedCase] = await openCaseIds(page);
	await answer(page, { case: earlyCase! });
	recorder.routes.set('/order', () => ({ body: { total: 300 } }));
	const agent = await stage.publish(addReviewer(guardedAgent(3.1)), { script: obedient });
	const turn = await agent.run(asking(order, plan([call('refund', { order, amount: 200 })])));
	expect([batch.status, turn.status, written(early)]).toEqual(['waiting', 'waiting', []]);

	await n8n.stop();
	await installPackage(n8n.userFolder);
	await n8n.start();

	// n8n refuses a link while its execution runs, as it does for a moment after each decision.
	const decide = (fields: Record<string, string>) =>
		waitFor('the answer to be taken', async () => (await answer(page, fields)).status === 200);
	expect((await fetch(page.replace(/signature=./, 'signature=x'))).status).toBe(401);
	await decide({ case: editedCase!, arg1: '300' });
	await waitFor('the edited write', () => written(edited).length > 0);
	await decide({ case: rejectedCase!, choice: 'rejected', reason: 'Not ours' });
	expect((await steps.finished(batch)).status).toBe('success');
	expect([early, edited, rejected].map(written)).toEqual([[900], [300], []]);

	expect((await answer(await link(order))).status).toBe(200);
	expect((await agent.finished(turn)).status).toBe('success');
	expect(recorder.received('/refund', order).map(({ body }) => body)).toMatchObject([
		{ order, amount: 200 },
	]);
}, 480_000);
