// Launch to readiness, and memory after a full collection. The store loads at a guard's first
// execution, which is not in this time.
import { renameSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_NAME } from '../../host/install';
import type { N8n } from '../../host/n8n';
import { type Comparison, interleave, requireSame, type Row } from '../comparison';
import { ProbedN8n } from '../probed-n8n';
import { packageFolderIn } from '../shipped';

const POLL_MS = 25;
/** n8n goes on working after it reports ready, and freed pages go back to the system a little later. */
const SETTLE_MS = 1500;

interface Start {
	seconds: number;
	resident: number;
	heap: number;
}

/** `start()` looks only four times a second, which is too coarse for a difference of 5%. */
async function secondsToStart(n8n: N8n): Promise<number> {
	const started = performance.now();
	let over = false;
	const isReady = (): Promise<boolean> =>
		fetch(`${n8n.url}/healthz/readiness`).then(
			({ ok }) => ok,
			() => false,
		);
	const watch = async (): Promise<number> => {
		while (!over && !(await isReady())) await sleep(POLL_MS);
		return (performance.now() - started) / 1000;
	};
	const [seconds] = await Promise.all([watch(), n8n.start().finally(() => (over = true))]);
	return seconds;
}

async function nodeTypesOf({ url, client }: N8n): Promise<string[]> {
	const response = await fetch(`${url}/types/nodes.json`, { headers: { cookie: client.cookie } });
	return ((await response.json()) as { name: string }[]).map(({ name }) => name).sort();
}

/** One n8n and one database, with the package moved in and out. The first start, which migrates, is not timed. */
export const startUp: Row = () =>
	ProbedN8n.use(async (host) => {
		const { n8n } = host;
		const all = await nodeTypesOf(n8n);
		const stock = all.filter((name) => !name.startsWith(PACKAGE_NAME));
		if (stock.length === all.length) throw new Error('n8n did not load the package.');
		await n8n.stop();

		const start = async (nodeTypes: string[]): Promise<Start> => {
			const seconds = await secondsToStart(n8n);
			requireSame('The node types loaded and expected', await nodeTypesOf(n8n), nodeTypes);
			await sleep(SETTLE_MS);
			await host.memory();
			await sleep(SETTLE_MS);
			const { rss, heapUsed } = await host.memory();
			await n8n.stop();
			return { seconds, resident: rss / 2 ** 20, heap: heapUsed / 2 ** 20 };
		};
		const [inside, aside] = [packageFolderIn(n8n.userFolder), path.join(n8n.userFolder, 'aside')];
		const { own, peer } = await interleave(
			{ rounds: 4, warmUps: 0 },
			{
				own: () => start(all),
				peer: () => {
					renameSync(inside, aside);
					return start(stock).finally(() => renameSync(aside, inside));
				},
			},
		);

		const compare = (what: string, key: keyof Start, target?: number): Comparison => ({
			name: `n8n's ${what} with the package, against without`,
			unit: key === 'seconds' ? 's' : 'MB',
			own: { label: 'with', samples: own.map((one) => one[key]) },
			peer: { label: 'without', samples: peer.map((one) => one[key]) },
			kind: 'cost',
			target,
		});
		return [
			compare('start-up time', 'seconds', 1.05),
			compare('resident memory', 'resident', 1.05),
			compare('JavaScript heap', 'heap'),
		];
	});
