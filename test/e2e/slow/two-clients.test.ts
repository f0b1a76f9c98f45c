// Inboxes see each other across a whole store, so this has an n8n of its own.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { VIEWS } from '../../../lib/desk/inbox/views';
import { backtestOf } from '../../../scripts/host/backtest';
import { answer } from '../../../scripts/host/case-page';
import { basic, hiddenFieldsOf, wordsOf } from '../../support/desk';
import { useHarness, waitFor, WorkflowBuilder } from '../support/harness';
import { inboxAddresses } from '../support/inbox';

const { recorder, mailbox, ownN8n } = useHarness();

const A_BOOT_AND_TWO_BATCHES_MS = 450_000;
const LONG_WAIT_MS = 150_000;
const [LARGE, SMUDGED, ODD_DATE, SENT_TWICE] = [[15, 30, 45, 60], [7, 37], 11, 58];

function invoice(client: string, place: number) {
	const n = place === SENT_TWICE + 1 ? SENT_TWICE : place;
	const total = SMUDGED.includes(n) ? '???' : LARGE.includes(n) ? `9,0${n}.00` : `${100 + n}.50`;
	const due = n === ODD_DATE ? '28/02/2027' : '2027-02-28';
	return { text: `Invoice N-${n} from ${client} Paper. Total: USD ${total}. Due: ${due}.` };
}

const booked = (client: string) =>
	recorder
		.received('/invoices', `${client} Paper`)
		.map(({ body }: any) => Number(body.number.slice(2)))
		.sort((a, b) => a - b);

test(
	'two clients send 60 invoices each, see only their own, and have each booked once or accounted for',
	{ timeout: A_BOOT_AND_TWO_BATCHES_MS },
	async () => {
		const { n8n, stage } = await ownN8n();

		async function publishInbox(client: string, workspace: string) {
			const password = `${client}-password`;
			const flow = new WorkflowBuilder().add(
				'Review Inbox',
				'holdpoint.reviewInbox',
				{ path: client, workspace },
				{ credentials: ['holdpointInboxApi'] },
			);
			const reviewers = JSON.stringify({ [client]: password });
			const workflow = await stage.publish(flow, {
				credentials: { holdpointInboxApi: { reviewers } },
			});
			const url = inboxAddresses(workflow).inbox;
			const visit = async (query = '', form?: Record<string, string>, at = url) => {
				const response = await fetch(`${at}?${query}`, {
					headers: { authorization: basic(client, password) },
					...(form && { method: 'POST', body: new URLSearchParams(form) }),
				});
				return { status: response.status, body: await response.text() };
			};
			return { workflow, url, visit };
		}

		async function setUp(name: string) {
			const inbox = await publishInbox(name, name);
			const parameters = {
				'Answer Check': { 'options.scope': name },
				Team: { emailTo: `${name}@example.com` },
			};
			return { name, inbox, flow: await stage.publishExample('invoices', { parameters }) };
		}

		const logFlow = new WorkflowBuilder().webhook();
		const workspace = '={{ $("Webhook").first().json.body.workspace }}';
		const caseId = '={{ $("Webhook").first().json.body.caseId }}';
		for (const [name, own] of Object.entries({
			Open: { operation: 'getAll', status: 'open', returnAll: true },
			Export: { operation: 'export', format: 'items', returnAll: true },
			Decide: { operation: 'decide', caseId, decision: 'approved', by: 'stranger' },
		})) {
			const settings = { after: 'Webhook', onError: 'continueRegularOutput' } as const;
			logFlow.add(name, 'holdpoint.reviewLog', { resource: 'case', workspace, ...own }, settings);
		}
		const log = await stage.publish(logFlow);

		const clients = [await setUp('acme'), await setUp('zenith')];
		const places = Array.from({ length: 60 }, (_, at) => at + 1);
		const [acme, zenith] = await Promise.all(
			clients.map(async (client) => {
				await client.flow.call({ invoices: places.map((n) => invoice(client.name, n)) });
				const run = (await client.flow.executions(1, LONG_WAIT_MS))[0]!;
				expect([run.status, run.error]).toEqual(['waiting', undefined]);
				const cases = new Map<number, string>(
					run
						.items<any>('Held or Refused')
						.filter(({ holdpoint }) => holdpoint.details.caseId)
						.map(({ output, holdpoint }) => [
							Number(/N-(\d+)/.exec(output)![1]),
							holdpoint.details.caseId,
						]),
				);
				const mails = mailbox.containing('').filter(({ to }) => to[0]!.startsWith(client.name));
				const link = mails.find(({ text }) => text.includes('9,0'))?.links[0] ?? '';
				return { ...client, run, cases, link, mails };
			}),
		);
		const held = [...LARGE, ...SMUDGED];
		const routine = places.filter((n) => !held.includes(n) && n !== SENT_TWICE + 1);

		for (const [own, other] of [
			[acme!, zenith!],
			[zenith!, acme!],
		] as const) {
			expect.soft(booked(own.name)).toEqual(routine);
			expect.soft(new Set(own.cases.keys())).toEqual(new Set(held));
			expect.soft(own.mails).toHaveLength(2);
			const { visit, url } = own.inbox;
			const foreign = other.cases.get(15)!;
			const list = (await visit()).body;
			expect.soft([...own.cases.values()].filter((id) => !list.includes(id))).toEqual([]);
			const filters = ['', `&scope=${other.name}&signal=over_limit`, '&q=paper', '&show=settled'];
			for (const view of VIEWS.keys()) {
				for (const filter of filters) {
					// The list repeats its own address in its tabs.
					const id = view === 'cases' ? '' : foreign;
					const { body } = await visit(`view=${view}&id=${id}${filter}`);
					expect.soft(body, view + filter).not.toContain(`${other.name} Paper`);
					const shown = [...other.cases.values()].filter((one) => body.includes(one));
					expect.soft(shown, view + filter).toEqual([]);
					if (!filter) expect.soft(wordsOf(body), view).not.toContain(other.name);
				}
			}
			const page = await visit(`view=case&id=${own.cases.get(15)}`);
			const token = Object.fromEntries(hiddenFieldsOf(page.body)).token!;
			const approval = { token, case: foreign, choice: 'approved' };
			expect.soft((await visit(`view=case&id=${foreign}`, approval)).status).toBe(404);
			const together = { ...approval, together: 'approved', reviewed: '1' };
			await visit(`view=together&scope=${other.name}&signal=over_limit`, together);
			expect.soft((await visit('', undefined, other.inbox.url)).status).toBe(401);
			expect.soft((await fetch(url + new URL(other.link).search)).status).toBe(404);
			expect.soft((await fetch(url + new URL(own.link).search)).status).toBe(200);
			await answer(own.link, { case: foreign });

			const listed = await log.run({ workspace: own.name, caseId: foreign });
			expect.soft(listed.items('Open').map(({ scope }) => scope)).toEqual(held.map(() => own.name));
			expect.soft(listed.items('Decide')).toEqual([{ error: expect.stringContaining('No case') }]);
			expect.soft(booked(other.name)).toEqual(routine);
		}

		await Promise.all(
			[acme!, zenith!].map(async ({ name, inbox, cases, link, flow, run }) => {
				const decide = async (n: number, fields: Record<string, string>) => {
					const query = `view=case&id=${cases.get(n)}`;
					const hidden = Object.fromEntries(hiddenFieldsOf((await inbox.visit(query)).body));
					const { status, body } = await inbox.visit(query, { ...hidden, ...fields });
					expect(status, wordsOf(body)).toBe(200);
				};
				await decide(15, { choice: 'approved' });
				await waitFor(
					'the first approval to run alone',
					() => booked(name).includes(15),
					LONG_WAIT_MS,
				);
				await decide(30, { choice: 'approved' });
				await answer(link, { case: cases.get(45)! });
				await decide(60, { choice: 'rejected', to: 'team', text: 'Not ordered' });
				await decide(7, { choice: 'approved', arg2: '107.50', arg3: 'USD' });
				await decide(37, { choice: 'rejected', to: 'team', text: 'Unreadable' });
				expect((await flow.finished(run, LONG_WAIT_MS)).status).toBe('success');
				expect.soft(booked(name)).toEqual([...routine, 7, 15, 30, 45].sort((a, b) => a - b));
			}),
		);

		const rows = (await log.run({ workspace: 'acme', caseId: 'none' })).items('Export');
		const rowOf = (n: number) => rows.find((row) => row.caseId === acme!.cases.get(n));
		const proof = { scope: 'acme', executionId: acme!.run.id, policyVersion: expect.any(String) };
		expect.soft(rows).toHaveLength(held.length);
		expect.soft([15, 45, 60].map(rowOf)).toMatchObject([
			{ ...proof, decidedBy: 'acme', nameSource: 'signed_in', result: 'ran' },
			{ ...proof, nameSource: 'typed', result: 'ran', resultNode: 'Book Invoice' },
			{ ...proof, decision: 'rejected', result: 'not_run' },
		]);

		const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-clients-'));
		onTestFinished(() => rmSync(folder, { recursive: true }));
		const report = readFileSync(await backtestOf(n8n.client, acme!.flow.saved, folder), 'utf8');
		const [, compared, same] =
			/Of (\d+) verdicts .*? (\d+) are the same/.exec(wordsOf(report)) ?? [];
		expect.soft(Number(compared)).toBeGreaterThanOrEqual(120);
		expect.soft(same).toBe(compared);

		// A workflow with no scope is nobody's, and its copy must not book the same invoice again.
		const [original, copy] = [
			await stage.publishExample('invoices'),
			await stage.publishExample('invoices'),
		];
		const one = { invoices: [invoice('stray', 1)] };
		await original.run(one);
		const [{ holdpoint }] = (await copy.run(one)).items<any>('Held or Refused');
		expect.soft(booked('stray')).toEqual([1]);
		expect.soft(holdpoint.signal).toBe('copied_workflow');
		expect.soft(holdpoint.warning).toContain(`Scope: to ${original.id}`);
		expect.soft(holdpoint.warning).toContain(`Put "${copy.id}" in the Workspace`);

		await zenith!.inbox.workflow.unpublish();
		expect.soft((await fetch(acme!.inbox.url + new URL(acme!.link).search)).status).toBe(200);
		await acme!.inbox.workflow.unpublish();
		const general = await publishInbox('general', '');
		expect.soft((await general.visit()).body).toContain(holdpoint.details.caseId);
		expect.soft((await general.visit('show=settled')).body).not.toContain(acme!.cases.get(15));
	},
);
