// `npm run soak -- [--messages 100000] [--fault-every 250]`. The method is in docs/store.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pRetry from 'p-retry';
import { answer } from '../host/case-page';
import { runCommand } from '../host/command';
import { type QueueMode, startQueueMode } from '../host/queue-mode';
import { Stage } from '../host/stage';
import type { Recorder } from '../stand-ins/recorder';
import { StandIns } from '../stand-ins/stand-ins';
import { drawLedger, idOf, type Ledger, needsPerson, type Report } from './ledger';
import { caseEvents, guardedWrite, LIMIT } from './workflows';

const AT_ONCE = 20;
/** n8n takes about a minute to notice a killed worker's jobs. */
const SETTLING_MS = 240_000;

const N8N_SETTINGS = {
	DB_POSTGRESDB_POOL_SIZE: '10',
	DB_PING_TIMEOUT_MS: '120000',
	// Pruning would take failed executions too, which the ledger needs.
	EXECUTIONS_DATA_PRUNE: 'false',
};

/** A provider, or a reviewer, tries again until the answer is one of these. */
function until(statuses: number[], send: () => Promise<{ status: number }>): Promise<void> {
	const attempt = async (): Promise<void> => {
		const { status } = await send();
		if (!statuses.includes(status)) throw new Error(`n8n answered ${status}.`);
	};
	return pRetry(attempt, { retries: 60, maxTimeout: 3000 });
}

function approveEveryCase(shop: Recorder): void {
	shop.routes.set('/events', ({ body }) => {
		const { event, link } = body as Report;
		if (event === 'case_opened' && link) until([200, 409], () => answer(link)).catch(console.error);
		return { body: {} };
	});
}

async function breakSomething({ workers, postgres }: QueueMode, round: number): Promise<void> {
	const worker = round % 2 === 0 ? workers[(round / 2) % 2] : undefined;
	console.log(worker ? 'Killing a worker…' : 'Restarting the database…');
	await (worker ? worker.kill() : postgres.process.stop());
	await (worker ?? postgres.process).start();
}

const hasFaults = (ledger: Ledger): boolean =>
	[...ledger.keys()].some((kind) => kind.startsWith('FAULT'));

runCommand(async () => {
	const { values } = parseArgs({
		options: {
			messages: { type: 'string', default: '100000' },
			'fault-every': { type: 'string', default: '250' },
		},
	});
	const [messages, faultEvery] = [Number(values.messages), Number(values['fault-every'])];
	if (!(messages > 0 && faultEvery > 0)) throw new Error('Both options take a number above 0.');

	await using cleanUp = new AsyncDisposableStack();
	const standIns = cleanUp.adopt(await StandIns.start(), (it) => it.close());
	const cluster = cleanUp.adopt(await startQueueMode(N8N_SETTINGS), (it) => it.close());
	const stage = new Stage(cluster.main.client, standIns);
	await stage.publish(caseEvents());
	const workflow = await stage.publish(guardedWrite());
	approveEveryCase(standIns.recorder);

	let sent = 0;
	for (let round = 0; sent < messages; round++) {
		const last = Math.min(messages, sent + faultEvery);
		const sender = async (): Promise<void> => {
			while (sent < last) {
				const body = { id: idOf(sent), amount: needsPerson(sent++) ? 2 * LIMIT : LIMIT };
				await until([200], () => workflow.call(body));
			}
		};
		// The fault strikes while this round's messages are on their way.
		const fault = sleep(3000).then(() => breakSomething(cluster, round));
		await Promise.all([fault, ...Array.from({ length: AT_ONCE }, sender)]);
		console.log(`${sent} messages sent`);
	}

	let ledger: Ledger;
	let [heard, lastHeardAt] = [0, Date.now()];
	do {
		await sleep(10_000);
		const { length } = standIns.recorder.requests;
		if (length > heard) [heard, lastHeardAt] = [length, Date.now()];
		ledger = await drawLedger(cluster, standIns.recorder, messages);
	} while (Date.now() - lastHeardAt < (hasFaults(ledger) ? SETTLING_MS : 20_000));
	console.table(Object.fromEntries(ledger));
	if (hasFaults(ledger)) throw new Error('The ledger does not balance.');
});
