import type { IExecuteFunctions } from 'n8n-workflow';
import type { RetryBudget } from '../../lib/checks/answers/check-answer';
import { MAX_RETRIES } from '../../lib/checks/answers/limits';
import { type Arrival, RetryCounter } from '../../lib/checks/answers/retry-ledger';
import { SettingsError } from '../../lib/core/errors';
import { stampOn, type Verdict } from '../../lib/core/types/verdict';
import type { Ancestry } from '../shared/engine/ancestry';
import { wiresFrom } from '../shared/engine/wiring';
import type { Subject } from '../shared/guard';

const RETRY_OUTPUT = 2;

/** An item on an output that leads nowhere is dropped, and nobody would be told. */
function retryLeadsSomewhere(context: IExecuteFunctions): boolean {
	return (
		wiresFrom(context, context.getNode().name)?.some(({ output }) => output === RETRY_OUTPUT) ??
		true
	);
}

/** Each item's retries, from what this node itself put out. Nothing on the incoming item is read. */
export class Retries {
	private readonly counter: RetryCounter;
	private readonly allowed: number;
	private readonly name: string;
	private readonly hasRun: boolean;

	constructor(
		private readonly context: IExecuteFunctions,
		private readonly ancestry: Ancestry,
	) {
		const wanted = Number(context.getNodeParameter('maxRetries', 0));
		if (!Number.isInteger(wanted) || wanted < 0 || wanted > MAX_RETRIES) {
			throw new SettingsError(`Max Retries must be a whole number from 0 to ${MAX_RETRIES}.`);
		}
		this.allowed = retryLeadsSomewhere(context) ? wanted : 0;
		this.counter = new RetryCounter(context.getContext('node'));
		this.name = context.getNode().name;
		this.hasRun = ancestry.thatRan((node) => node.name === this.name).length > 0;
	}

	budgetOf({ index, earlier }: Subject): RetryBudget {
		const counted = this.counter.used({
			last: this.lastVerdict(index),
			cameFromOutside: () => this.cameFromOutside(index),
		});
		// A sub-workflow starts afresh on each call, and then only the log remembers.
		const logged = this.earlierRetries(earlier).length;
		return { used: Math.max(counted, logged), allowed: this.allowed };
	}

	earlierRetries(earlier: Verdict[]): Verdict<'answerCheck'>[] {
		return earlier
			.filter((one) => one.guard === 'answerCheck')
			.filter(({ node, outcome }) => node === this.name && outcome === 'retry');
	}

	record({ used }: RetryBudget): void {
		this.counter.recordRetry(used + 1);
	}

	private lastVerdict(index: number): Arrival['last'] {
		const self = this.hasRun && this.ancestry.nodes.find((node) => node.name === this.name);
		if (!self) return undefined;
		const verdict = stampOn(this.ancestry.itemFrom(self, index)?.json);
		if (verdict?.guard !== 'answerCheck') return undefined;
		const { retries } = verdict.details;
		return retries !== undefined ? { outcome: verdict.outcome, retries } : undefined;
	}

	private cameFromOutside(index: number): boolean {
		const loop = new Set([
			this.name,
			...this.context.getChildNodes(this.name).map(({ name }) => name),
		]);
		return this.ancestry.nodes.some(
			(node) => !loop.has(node.name) && this.ancestry.itemFrom(node, index) !== undefined,
		);
	}
}
