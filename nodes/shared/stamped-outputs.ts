import type { IBinaryKeyData, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { Stamp } from '../../lib/core/types/verdict';
import type { Fields } from '../../lib/core/values/json';
import type { NewTurn } from '../../lib/records/conversations/turns';
import { type LogEntry, logVerdicts, ROWS_PER_INSERT } from '../../lib/records/verdicts/log';
import { instanceStore } from '../../lib/store/instance';
import { nameScope } from '../../lib/store/scope-names';
import { noteScopeZone } from '../../lib/store/scope-zones';
import { showHint } from './hint';
import { keepUp } from './upkeep';

const MAX_HINTS = 3;

/** Collects a node's items on their outputs, each with its verdict, and logs those verdicts. */
export class StampedOutputs {
	private readonly outputs: INodeExecutionData[][];
	private readonly warnings = new Set<string>();
	private unlogged: (LogEntry & { verdict: Stamp })[] = [];
	private turns: NewTurn[] = [];
	private logging: Promise<void> = Promise.resolve();
	private logFailure?: string;

	constructor(
		private readonly context: IExecuteFunctions,
		count: number,
	) {
		this.outputs = Array.from({ length: count }, () => []);
	}

	/** `json` replaces the item's fields, and `binary` stands in for files that it lacks. */
	add(
		itemIndex: number,
		output: number,
		stamp: Stamp,
		at: number,
		json?: Fields,
		binary?: IBinaryKeyData,
		isLogged = true,
	): void {
		const item = this.context.getInputData()[itemIndex];
		const fields = json ?? item?.json;
		const stamped: INodeExecutionData = {
			json: { ...fields, holdpoint: stamp },
			pairedItem: { item: itemIndex },
		};
		if (item?.binary ?? binary) stamped.binary = item?.binary ?? binary;
		this.outputs[output]?.push(stamped);
		if (stamp.warning) this.warnings.add(stamp.warning);
		if (!isLogged) return;
		const executionId = this.context.getExecutionId();
		this.unlogged.push({
			verdict: stamp,
			request: stamp.request,
			at,
			executionId,
			context: item?.json,
		});
		if (this.unlogged.length >= ROWS_PER_INSERT) this.startLogging();
	}

	/** Puts an item out as it came, with no verdict of this node's. */
	forward(itemIndex: number, output: number): void {
		const item = this.context.getInputData()[itemIndex];
		if (item) this.outputs[output]?.push({ ...item, pairedItem: { item: itemIndex } });
	}

	/** Adds to the conversation, together with the verdicts. */
	remember(turns: readonly NewTurn[]): void {
		this.turns.push(...turns);
	}

	async finish(): Promise<INodeExecutionData[][]> {
		this.startLogging();
		await this.logging;
		for (const message of [...this.warnings].slice(0, MAX_HINTS)) showHint(this.context, message);
		return this.outputs;
	}

	private async log(entries: LogEntry[], turns: NewTurn[]): Promise<void> {
		const db = await instanceStore();
		const { id, name } = this.context.getWorkflow();
		if (id && name) await nameScope(db, id, name);
		for (const scope of new Set(entries.map(({ request }) => request.scope)))
			await noteScopeZone(db, scope, this.context.getTimezone());
		await logVerdicts(db, entries, turns);
		keepUp(this.context.logger);
	}

	/** The store writes one batch while the next is judged. */
	private startLogging(): void {
		const { unlogged: entries, turns } = this;
		if (entries.length + turns.length === 0) return;
		this.unlogged = [];
		this.turns = [];
		this.logging = this.logging.then(async () => {
			try {
				if (this.logFailure === undefined) return await this.log(entries, turns);
			} catch (error) {
				this.logFailure = messageOf(error);
				this.context.logger.warn(`Holdpoint could not log verdicts. ${this.logFailure}`);
			}
			for (const { verdict } of entries) {
				const warning = SAY[verdict.request.language].verdicts.notLogged(this.logFailure);
				verdict.warning = verdict.warning ? `${verdict.warning} ${warning}` : warning;
				this.warnings.add(warning);
			}
		});
	}
}
