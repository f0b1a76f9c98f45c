import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { messageOf, SettingsError, StoreError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { customerLanguageOf, hasCustomer } from '../../lib/core/types/request';
import type { Request, Stamp } from '../../lib/core/types/verdict';
import type { Fields } from '../../lib/core/values/json';
import { newId } from '../../lib/core/values/new-id';
import { recentTurns } from '../../lib/records/conversations/turns';
import { promptOf } from '../../lib/records/verdicts/prompt';
import { instanceStore } from '../../lib/store/instance';
import { GO_ON, type Guard, type Judge, type Ruling, STOPPED, type Subject } from './guard';
import { GUARD_VERSION } from './guard-description';
import { turnsOf } from './guard-turns';
import { parameterReader, quietly } from './parameters';
import { StampedOutputs } from './stamped-outputs';
import { TrailFinder } from './trail';

/** The store is handed its next batch only between turns, so long ones would leave it idle. */
const LONGEST_TURN_MS = 1;

const UPGRADE_STEP =
	'Its outputs have a new order, so its wires would now mean the opposite. Download this workflow, ' +
	'run "npx holdpoint upgrade workflow.json --out upgraded.json", and import the result.';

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
 * continue; any other error stops that item. Under On Error: Continue nothing is thrown, since n8n
 * would pass the input on by the first output.
 */
export async function runGuard<Outcome extends string>(
	context: IExecuteFunctions,
	guard: Guard<Outcome>,
): Promise<INodeExecutionData[][]> {
	const node = context.getNode();
	if (node.typeVersion < GUARD_VERSION) {
		throw new NodeOperationError(
			node,
			`"${node.name}" was saved with an earlier Holdpoint. Run "holdpoint upgrade" on this workflow.`,
			{ description: UPGRADE_STEP },
		);
	}
	const trails = new TrailFinder(context, node);
	const outputs = new StampedOutputs(context, guard.outputs.length);
	const ownMessage = parameterReader(context, 'options.customerMessage');
	const prepare = async (): Promise<Judge<Outcome>> => await guard.prepare({ trails });
	let preparing: Promise<Judge<Outcome>> | undefined;
	let judge: Judge<Outcome> | undefined;
	let turnStarted = Date.now();

	for (const [index, item] of context.getInputData().entries()) {
		const { request, earlier } = await trails.inherited(index);
		const now = Date.now();
		let stored: ReturnType<Subject['history']> | undefined;
		const history: Subject['history'] = () =>
			(stored ??= instanceStore().then((db) => recentTurns(db, request)));
		const subject: Subject = { item, index, now, request, earlier, history };
		const questionBefore = earlier.length > 0 ? request.question : undefined;
		let ruling: Ruling<Outcome>;
		try {
			trails.override(request, index);
			judge ??= await (preparing ??= prepare());
			ruling = await judge(subject);
		} catch (error) {
			if (error instanceof SettingsError && !context.continueOnFail()) {
				await outputs.finish();
				throw new NodeOperationError(node, error.message, { itemIndex: index });
			}
			ruling = failure(guard.outputs[STOPPED][0], error, request);
		}

		const { outcome, signal, reason, warning } = ruling;
		const own = guard.outputs.findIndex((outcomes) => outcomes.includes(outcome));
		const output = ruling.stopped || own < GO_ON ? STOPPED : own;
		const stopped = output === STOPPED;
		const stamp: Stamp = {
			id: newId(),
			guard: guard.name,
			node: node.name,
			outcome,
			signal,
			reason,
			details: ruling.details as Fields,
			stopped,
			request,
			earlier,
		};
		const customerMessage = stopped
			? (quietly(ownMessage, index) ??
				ruling.customerMessage ??
				SAY[customerLanguageOf(request)].verdicts.customerMessage)
			: ruling.customerMessage;
		if (customerMessage) stamp.customerMessage = customerMessage;
		if (warning) stamp.warning = warning;
		stamp.prompt = promptOf([...earlier, stamp]);
		const json =
			stopped && hasCustomer(request)
				? { ...(ruling.json ?? item.json), output: customerMessage }
				: ruling.json;
		outputs.add(index, output, stamp, now, json);
		outputs.remember(turnsOf(subject, ruling, stamp, questionBefore === undefined));

		if (now - turnStarted > LONGEST_TURN_MS) {
			await letOthersRun();
			turnStarted = Date.now();
		}
	}
	return await outputs.finish();
}
