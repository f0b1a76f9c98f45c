// Sends the messages in batches, and sends a batch again when its execution was cut off.
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { LiveWorkflow } from '../host/live-workflow';
import { PATIENTLY, type Records } from './records';
import type { Shop } from './shop';
import { LIMIT } from './workflows';

const BATCH = 100;
/** Enough for a fault to find both workers busy. */
const IN_FLIGHT = 4;
/** A provider also sends again what did arrive. */
const REPEAT_EVERY = 50;
const AT_WORK = ['new', 'running'];
const FAILED = ['error', 'crashed', 'canceled'];
/** By then it is a dead worker's, which must not hold the others up. */
const SLOW_MS = 15_000;

export const idOf = (number: number): string => `soak-${number}`;
export const needsPerson = (number: number): boolean => number % 100 === 0;

export class Provider {
	readonly sentAgain = { 'after a failure': 0, 'after store_down': 0, 'for no reason': 0 };
	sent = 0;
	/** By execution, until it ends. */
	private readonly watched = new Map<string, { batch: number; at: number }>();
	private readonly queue: number[] = [];

	constructor(
		private readonly workflow: LiveWorkflow,
		private readonly records: Records,
		private readonly shop: Shop,
		public messages: number,
	) {}

	get isDone(): boolean {
		return this.sent >= this.messages && this.queue.length + this.watched.size === 0;
	}

	async takeTurn(): Promise<void> {
		const unfinished = await this.records.unfinished();
		let busy = 0;
		for (const [execution, { batch, at }] of this.watched) {
			const status = unfinished.get(execution) ?? 'success';
			if (status === 'new' || (AT_WORK.includes(status) && Date.now() - at < SLOW_MS)) busy++;
			if (status === 'success' || FAILED.includes(status)) this.conclude(execution, batch, status);
		}
		for (; busy < IN_FLIGHT; busy++) {
			const batch = this.queue.shift() ?? this.nextBatch();
			if (batch === undefined) break;
			await this.send(batch);
		}
		await sleep(500);
	}

	private conclude(execution: string, batch: number, status: string): void {
		this.watched.delete(execution);
		const down = this.numbersOf(batch).filter(
			(one) => this.shop.metOutage.get(idOf(one)) === false,
		);
		for (const one of down) this.shop.metOutage.set(idOf(one), true);
		if (status === 'success' && down.length === 0) return;
		this.sentAgain[status === 'success' ? 'after store_down' : 'after a failure']++;
		this.queue.push(batch);
	}

	private nextBatch(): number | undefined {
		if (this.sent >= this.messages) return undefined;
		const batch = this.sent / BATCH;
		this.sent = Math.min(this.sent + BATCH, this.messages);
		if (batch % REPEAT_EVERY === 0) {
			this.sentAgain['for no reason']++;
			this.queue.push(batch);
		}
		return batch;
	}

	private numbersOf(batch: number): number[] {
		const length = Math.min(BATCH, this.messages - batch * BATCH);
		return Array.from({ length }, (_, at) => batch * BATCH + at);
	}

	private send(batch: number): Promise<void> {
		const items = this.numbersOf(batch).map((number) => ({
			id: idOf(number),
			amount: needsPerson(number) ? 2 * LIMIT : LIMIT,
		}));
		return pRetry(async () => {
			const { status, body } = await this.workflow.call({ items });
			const execution = String(body);
			if (status !== 200 || !/^\d+$/.test(execution))
				throw new Error(`n8n answered ${status}: ${JSON.stringify(body)}`);
			this.watched.set(execution, { batch, at: Date.now() });
		}, PATIENTLY);
	}
}
