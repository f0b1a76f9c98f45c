// `npm run soak -- [--messages 100000] [--fault-every 3000] [--minutes N]`.
// The method is in docs/store.md.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { MINUTE_MS } from '../../lib/core/time/units';
import { runCommand } from '../host/command';
import { type QueueMode, startQueueMode } from '../host/queue-mode';
import { Stage } from '../host/stage';
import { StandIns } from '../stand-ins/stand-ins';
import { drawLedger, faultsIn, type Ledger } from './ledger';
import { Provider } from './provider';
import { Records } from './records';
import { Shop } from './shop';
import { caseEvents, guardedWrite } from './workflows';

/** An event whose execution n8n has lost comes again after ten minutes. */
const SETTLING_MS = 11 * MINUTE_MS;

const N8N_SETTINGS = {
	DB_POSTGRESDB_POOL_SIZE: '10',
	DB_PING_TIMEOUT_MS: '120000',
	// The default one costs each execution a sandbox.
	N8N_EXPRESSION_ENGINE: 'legacy',
	N8N_CONCURRENCY_PRODUCTION_LIMIT: '5',
	N8N_EXECUTIONS_QUEUE_RECOVERY_INTERVAL: '1',
	// The provider reads each execution's status.
	EXECUTIONS_DATA_PRUNE: 'false',
};

const log = (text: string): void => console.log(new Date().toISOString().slice(11, 19), text);

async function breakSomething({ workers, postgres }: QueueMode, round: number): Promise<void> {
	const worker = round % 2 === 0 ? workers[(round / 2) % 2] : undefined;
	log(worker ? 'Killing a worker.' : 'Restarting the database.');
	await (worker ? worker.kill() : postgres.process.stop());
	await (worker ?? postgres.process).start();
}

async function report(ledger: Ledger, provider: Provider, records: Records): Promise<void> {
	console.table(Object.fromEntries([...ledger].sort().map(([kind, ids]) => [kind, ids.length])));
	console.log('Batches sent again:', provider.sentAgain);
	console.table(
		await records.ofN8n('select mode, status, count(*)::int from execution_entity group by 1, 2'),
	);
	for (const [kind, ids] of faultsIn(ledger)) console.log(kind, ids.slice(0, 200).join(' '));
}

runCommand(async () => {
	const { values } = parseArgs({
		options: {
			messages: { type: 'string', default: '100000' },
			'fault-every': { type: 'string', default: '3000' },
			// After this long no new message is sent, and the ledger is drawn for those that were.
			minutes: { type: 'string', default: 'Infinity' },
			// A shell command that is run before the servers go, with STORE set to the store's URL.
			inspect: { type: 'string' },
		},
	});
	const [messages, faultEvery] = [Number(values.messages), Number(values['fault-every'])];
	const endsAt = Date.now() + Number(values.minutes) * MINUTE_MS;
	if (!(messages > 0 && faultEvery > 0 && endsAt > Date.now()))
		throw new Error('Each option takes a number above 0.');
	// The servers are stopped on exit, which a signal would skip.
	process.once('SIGTERM', () => process.exit(1));

	await using cleanUp = new AsyncDisposableStack();
	const standIns = cleanUp.adopt(await StandIns.start(), (it) => it.close());
	const cluster = cleanUp.adopt(await startQueueMode(N8N_SETTINGS), (it) => it.close());
	const stage = new Stage(cluster.main.client, standIns);
	const [records, shop] = [new Records(cluster), new Shop(standIns.recorder)];
	await stage.publish(caseEvents());
	const provider = new Provider(await stage.publish(guardedWrite()), records, shop, messages);
	log(`The store is ${cluster.databaseUrl}, and n8n's log ${cluster.main.logFile}.`);

	let [faults, fault] = [0, Promise.resolve()];
	while (provider.sent < provider.messages) {
		await provider.takeTurn();
		if (Date.now() > endsAt) provider.messages = provider.sent;
		if (provider.sent < (faults + 0.5) * faultEvery) continue;
		await fault;
		log(`${provider.sent} sent, ${shop.writes.size} written.`);
		fault = breakSomething(cluster, faults++);
	}
	await fault;

	let ledger: Ledger;
	const isQuietFor = (ms: number): boolean => Date.now() - shop.lastHeardAt > ms;
	do {
		for (let turn = 0; turn < 20; turn++) await provider.takeTurn();
		ledger = await drawLedger(records, shop, provider.messages);
		log(`Settling: ${faultsIn(ledger).flatMap(([, ids]) => ids).length} not accounted for.`);
	} while (!isQuietFor(provider.isDone && !faultsIn(ledger).length ? 20_000 : SETTLING_MS));
	log(`Settled, after ${faults} faults.`);
	await report(ledger, provider, records);
	if (values.inspect)
		spawnSync(values.inspect, {
			shell: true,
			stdio: 'inherit',
			env: { ...process.env, STORE: cluster.databaseUrl },
		});
	if (faultsIn(ledger).length > 0) throw new Error('The ledger does not balance.');
});
