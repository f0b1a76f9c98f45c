// What became of each message, case and event, by the shop's, the store's and n8n's own records.
import { Client } from 'pg';
import { LOOPBACK } from '../host/ports';
import { POSTGRES_USER } from '../host/postgres';
import type { QueueMode } from '../host/queue-mode';
import type { Recorder } from '../stand-ins/recorder';

export interface Report {
	id: string;
	signal?: string;
	event?: string;
	link?: string;
}

/** How many there are of each kind. A kind that starts with "FAULT" fails the soak. */
export type Ledger = Map<string, number>;

export const idOf = (number: number): string => `soak-${number}`;
export const needsPerson = (number: number): boolean => number % 25 === 0;

async function rowsOf<Row extends object>(connectionString: string, query: string): Promise<Row[]> {
	const client = new Client({ connectionString });
	await client.connect();
	return (await client.query<Row>(query).finally(() => client.end())).rows;
}

/** For each execution that n8n lists as unfinished, its message. Null where n8n dropped its data. */
async function cutOff({ postgres }: QueueMode): Promise<(string | null)[]> {
	const rows = await rowsOf<{ id: string | null }>(
		`postgres://${POSTGRES_USER}@${LOOPBACK}:${postgres.port}/postgres`,
		`select substring(data from 'soak-[0-9]+') as id from execution_data
		join execution_entity on id = "executionId"
		where status not in ('success', 'waiting') and mode = 'webhook'`,
	);
	return rows.map(({ id }) => id);
}

export async function drawLedger(
	cluster: QueueMode,
	shop: Recorder,
	messages: number,
): Promise<Ledger> {
	const [writes, stops, events] = ['/writes', '/stops', '/events'].map((path) =>
		Map.groupBy(
			shop.received(path).map(({ body }) => body as Report),
			({ id }) => id,
		),
	);
	const cases = await rowsOf<{ id: string; status: string }>(
		cluster.databaseUrl,
		'select "conversationId" as id, status from holdpoint.cases',
	);
	const approved = new Set(cases.flatMap(({ id, status }) => (status === 'approved' ? id : [])));
	const unfinished = await cutOff(cluster);
	let nameless = unfinished.filter((id) => id === null).length;
	const raised = (id: string, event: string): boolean =>
		events?.get(id)?.some((one) => one.event === event) ?? false;

	function fateOf(number: number): string {
		const id = idOf(number);
		const times = writes?.get(id)?.length ?? 0;
		if (times > 1) return 'FAULT: written twice';
		if (times === 1 && !needsPerson(number)) return 'written once';
		if (times === 1) return approved.has(id) ? 'approved, and written once' : 'FAULT: not approved';
		if (raised(id, 'decision_stuck')) return 'not written, and reported as a stuck decision';
		if (unfinished.includes(id)) return 'not written, and listed by n8n as unfinished';
		const isStopped = stops?.get(id)?.some(({ signal }) => signal !== 'over_limit');
		if (isStopped) return 'not written, and left by Stopped';
		return nameless-- > 0
			? 'not written, and n8n lists a failure without its data'
			: 'FAULT: lost without a trace';
	}

	const ledger: Ledger = new Map();
	const count = (kind: string): void => void ledger.set(kind, (ledger.get(kind) ?? 0) + 1);
	for (let number = 0; number < messages; number++) count(fateOf(number));
	for (const { id, status } of cases) {
		for (const event of status === 'open' ? ['case_opened'] : ['case_opened', 'case_decided']) {
			count(raised(id, event) ? `${event} delivered` : `FAULT: ${event} never came`);
		}
	}
	return ledger;
}
