import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { messageOf, SettingsError, StoreError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import type { GuardName, Judgement, Request, Stamp } from '../../lib/core/types/verdict';
import type { Fields } from '../../lib/core/values/json';
import { newId } from '../../lib/core/values/new-id';
import { parameterReader, quietly } from './parameters';
import { StampedOutputs } from './stamped-outputs';
import { type Trail, TrailFinder } from './trail';
import { findMiswires, warnOfMiswires } from './wired-backwards';

/** The store is handed its next batch only between turns, so long ones would leave it idle. */
const LONGEST_TURN_MS = 1;

/** One item to judge. Take its request and earlier verdicts from here, never from `item.json.holdpoint`. */
export interface Subject extends Trail {
	item: INodeExecutionData;
	index: number;
	now: number;
}

/** A judgement, and what it changes on the item. */
export interface Ruling<Outcome extends string> extends Judgement<Outcome, object> {
	/** Replaces the item's fields. */
	json?: Fields;
	/** Kept on any outcome. A stop without one gets the general sentence. */
	customerMessage?: string;
	/** Shown on the item and in the editor. */
	warning?: string;
	/** Whether this counts as abstaining, where the outcome alone does not say. */
	stopped?: boolean;
}

export type Judge<Outcome extends string> = (
	subject: Subject,
) => Ruling<Outcome> | Promise<Ruling<Outcome>>;

export interface Guard<Outcome extends string> {
	name: GuardName;
	/** In the order of the node's outputs. The first is the safe one. */
	outcomes: readonly [Outcome, ...Outcome[]];
	/** The outcomes on which the agent abstains. */
	stops: readonly NoInfer<Outcome>[];
	checksOwnWiring?: boolean;
	/** Reads the node's settings, once per run. */
	prepare(tools: {
		trails: TrailFinder;
	}): Judge<NoInfer<Outcome>> | Promise<Judge<NoInfer<Outcome>>>;
}

function failure<Outcome extends string>(
	outcome: Outcome,
	error: unknown,
	request: Request,
): Ruling<Outcome> {
	const signal = error instanceof StoreError ? 'store_down' : 'guard_error';
	const reason = SAY[request.language].verdicts.guardFailed(messageOf(error));
	return { outcome, signal, reason, details: {}, warning: reason, stopped: true };
}

/**
 * Judges, stamps, logs and routes every item. A SettingsError fails the node, unless it is set to
 * continue; any other error sends that item to the safe output. Under On Error: Continue nothing is
 * thrown, since n8n would pass the input on with whatever verdict it claimed for itself.
 */
export async function runGuard<Outcome extends string>(
	context: IExecuteFunctions,
	guard: Guard<Outcome>,
): Promise<INodeExecutionData[][]> {
	const node = context.getNode();
	const trails = new TrailFinder(context, node);
	const outputs = new StampedOutputs(context, guard.outcomes);
	const ownMessage = parameterReader(context, 'options.customerMessage');
	let preparing: Promise<Judge<Outcome>> | undefined;
	let judge: Judge<Outcome> | undefined;
	let turnStarted = Date.now();
	if (!guard.checksOwnWiring) warnOfMiswires(context, findMiswires(context, guard.outcomes.length));

	for (const [index, item] of context.getInputData().entries()) {
		const { request, earlier } = await trails.inherited(index);
		const now = Date.now();
		let ruling: Ruling<Outcome>;
		try {
			trails.override(request, index);
			judge ??= await (preparing ??= Promise.try(() => guard.prepare({ trails })));
			ruling = await judge({ item, index, now, request, earlier });
		} catch (error) {
			if (error instanceof SettingsError && !context.continueOnFail()) {
				await outputs.finish();
				throw new NodeOperationError(node, error.message, { itemIndex: index });
			}
			ruling = failure(guard.outcomes[0], error, request);
		}

		const { outcome, signal, reason, warning } = ruling;
		const stopped = ruling.stopped ?? guard.stops.includes(outcome);
		const details = ruling.details as Fields;
		const stamp: Stamp = {
			id: newId(),
			guard: guard.name,
			node: node.name,
			outcome,
			signal,
			reason,
			details,
			stopped,
			request,
			earlier,
		};
		const customerMessage = stopped
			? (quietly(ownMessage, index) ??
				ruling.customerMessage ??
				SAY[request.language].verdicts.customerMessage)
			: ruling.customerMessage;
		if (customerMessage) stamp.customerMessage = customerMessage;
		if (warning) stamp.warning = warning;
		outputs.add(index, outcome, stamp, now, ruling.json);

		if (now - turnStarted > LONGEST_TURN_MS) {
			await letOthersRun();
			turnStarted = Date.now();
		}
	}
	return await outputs.finish();
}
