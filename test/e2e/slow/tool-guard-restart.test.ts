import { expect, test } from 'vitest';
import { answer } from '../../../scripts/host/case-page';
import {
	addReviewer,
	addSend,
	asking,
	call,
	guardedAgent,
	obedient,
	plan,
} from '../support/guarded-agent';
import { unique, useHarness } from '../support/harness';

const { recorder, slack, ownN8n } = useHarness();

const TWO_BOOTS_AND_AN_EXPIRY_MS = 400_000;

test(
	'across a restart, an approval runs the tool once, and an expiry runs nothing',
	{ timeout: TWO_BOOTS_AND_AN_EXPIRY_MS },
	async () => {
		recorder.routes.set('/order', () => ({ body: { total: 300 } }));
		const { n8n, stage } = await ownN8n();
		const start = async (order: string, reviewer: object) => {
			const flow = addSend(addReviewer(guardedAgent(3.1), reviewer));
			const workflow = await stage.publish(flow, { script: obedient });
			const refund = call('refund', { order, amount: 200, approved: true });
			const waiting = await workflow.run(asking(order, plan([refund])));
			expect(waiting.status).toBe('waiting');
			return () => workflow.finished(waiting, 150_000);
		};
		const [approved, expired] = [unique(), unique()];
		const ends = [
			await start(approved, {}),
			await start(expired, { deadline: 8, deadlineUnit: 'seconds' }),
		];
		await n8n.restart();
		await answer((await slack.waitForMessage(approved)).links[0]!);
		for (const end of ends) expect((await end()).status).toBe('success');

		const counts = (path: string) =>
			[approved, expired].map((one) => recorder.received(path, one).length);
		expect([counts('/refund'), counts('/send')]).toEqual([
			[1, 0],
			[2, 2],
		]);
	},
);
