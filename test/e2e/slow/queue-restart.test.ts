import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { unique, useHarness, waitFor, WorkflowBuilder } from '../support/harness';
import { addPost } from '../support/person-flows';

const { slack, recorder, ownN8n } = useHarness();

test(
	'across kill -9, a flood is told in few messages, and no event is lost',
	{ timeout: 480_000 },
	async () => {
		const { n8n, stage } = await ownN8n();
		const handoff = (parameters: object, credentials: string[] = []) =>
			stage.publish(
				new WorkflowBuilder()
					.webhookItems()
					.add(
						'Handoff',
						'holdpoint.humanHandoff',
						{ wait: false, ...parameters },
						{ credentials },
					),
			);
		const options = { question: '={{ $json.text }}' };
		const flooded = await handoff({ slackChannel: '#flood', options }, ['holdpointSlackApi']);
		const scope = unique();
		const raising = await handoff({ channels: ['trigger'], options: { scope } });
		const listening = new WorkflowBuilder().add('Trigger', 'holdpoint.reviewTrigger', {
			events: ['case_opened'],
			options: { scope },
		});
		await stage.publish(addPost(listening, 'Tell', '/event', '$json'));

		slack.postGapMs = 1000;
		const texts = Array.from({ length: 500 }, (_, n) => `<${n}>`);
		function casesWhere(delivery: string) {
			using store = new DatabaseSync(n8n.storeFile, { timeout: 5000 });
			const joined = 'select count(*) as n from cases join handoffs on handoffs.id = handoffId';
			return store.prepare(`${joined} where scope = ? and delivery ${delivery}`).get(flooded.id)!.n;
		}
		async function flood(from: number, to: number) {
			const calls = [];
			for (let at = from; at < to; at += 10)
				calls.push(flooded.call({ items: texts.slice(at, at + 10).map((text) => ({ text })) }));
			for (const { status } of await Promise.all(calls)) expect(status).toBe(200);
			await waitFor(`${to} cases`, () => casesWhere("!= 'pending'") === to, 120_000);
		}
		recorder.routes.set('/event', () => 'hang');
		await raising.call({ items: [{ n: 1 }, { n: 2 }, { n: 3 }] });
		await waitFor('three executions in mid-run', () => recorder.received('/event').length === 3);
		// Slack is closed for now, so that the kill finds all of these queued and none half sent.
		slack.fault = { status: 429, headers: { 'retry-after': '20' } };
		await flood(0, 300);
		await n8n.kill();
		slack.fault = undefined;
		recorder.routes.delete('/event');
		await n8n.start();
		await waitFor('a digest with no run since the restart', () => slack.messages[0], 180_000);
		await flood(300, 500);

		await waitFor('every notice to be sent', () => casesWhere("= 'delivered'") === 500, 180_000);
		const pages = await Promise.all(
			slack.messages.map(async ({ links }) => await (await fetch(links[0]!)).text()),
		);
		const shown = pages.join().replaceAll('&lt;', '<').replaceAll('&gt;', '>');
		expect(texts.filter((text) => !shown.includes(text))).toEqual([]);
		expect(slack.messages.length).toBeLessThanOrEqual(20);

		await waitFor('the events again', () => recorder.received('/event').length === 6, 120_000);
		const events = recorder.received('/event').map(({ body }: any) => body);
		const idsOf = (some: { id: string }[]) => some.map(({ id }) => id).sort();
		expect(idsOf(events.filter(({ redelivered }) => redelivered))).toEqual(
			idsOf(events.slice(0, 3)),
		);
	},
);
