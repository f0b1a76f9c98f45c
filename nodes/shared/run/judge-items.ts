import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type IExecuteFunctions, type INodeExecutionData, NodeOperationError } from 'n8n-workflow';
import { messageOf, SettingsError, StoreError } from '../../../lib/core/errors';
import { SAY } from '../../../lib/core/languages';
import { customerLanguageOf } from '../../../lib/core/types/request';
import {
	GUARD_VERSION,
	type GuardName,
	type OutcomeOf,
	type Request,
	type Stamp,
} from '../../../lib/core/types/verdict';
import { newId } from '../../../lib/core/values/new-id';
import { promptWriter } from '../agent/agent-prompt';
import type { Ancestry } from '../engine/ancestry';
import { parameterReader, quietly } from '../engine/parameters';
import { refuseStreaming, streamIfLast } from '../engine/streaming';
import {
	GO_ON,
	type Guard,
	type Judge,
	NOWHERE,
	type Ruling,
	STOPPED,
	type Subject,
} from '../guard';
import { PersonInput, speak } from '../person/person-input';
import { isRelayed } from '../person/wait';
import { withChatFields } from '../request/chat-fields';
import { hearConversation, historyOf, introduce } from '../request/conversation';
import { TrailFinder } from '../request/trail';
import { StampedOutputs } from '../stamped-outputs';
import { turnsOf } from './guard-turns';
import { heldBack } from './held-back';

/** The store is handed its next batch only between turns, so long ones would leave it idle. */
const LONGEST_TURN_MS = 1;

/** These pass a person's words on to the sending node. The others have that node on Stopped. */
const CHECKS_REPLIES: GuardName[] = ['answerCheck', 'attemptsCounter'];

const UPGRADE_STEP =
	'Its outputs have a new order, so its wires would now mean the opposite. Download this workflow, ' +
	'run "npx holdpoint upgrade workflow.json --out upgraded.json", and import the result.';

function failure<Name extends GuardName>(
	outcome: OutcomeOf<Name>,
	error: unknown,
	request: Request,
): Ruling<Name> {
	const signal = error instanceof StoreError ? 'store_down' : 'guard_error';
	const reason = SAY[request.language].verdicts.guardFailed(messageOf(error));
	return { outcome, signal, reason, details: {}, warning: reason, stopped: true };
}

function* requestsIn(
	context: IExecuteFunctions,
	guard: Pick<Guard<GuardName>, 'partsOf'>,
	ancestry: Ancestry,
): Generator<Pick<Subject, 'item' | 'index' | 'part'>> {
	for (const [index, item] of context.getInputData().entries()) {
		const parts = guard.partsOf?.(ancestry, index) ?? 1;
		for (let part = 0; part < parts; part++) yield { item, index, part };
	}
}

export async function judgeItems<Name extends GuardName>(
	context: IExecuteFunctions,
	guard: Guard<Name>,
): Promise<INodeExecutionData[][]> {
	const node = context.getNode();
	if (node.typeVersion < GUARD_VERSION) {
		throw new NodeOperationError(
			node,
			`"${node.name}" was saved with an earlier Holdpoint. Run "holdpoint upgrade" on this workflow.`,
			{ description: UPGRADE_STEP },
		);
	}
	refuseStreaming(context);
	const promptFor = promptWriter(context);
	const trails = new TrailFinder(context, node);
	const outputs = new StampedOutputs(context, guard.outputs.length);
	const person = new PersonInput(context);
	const ownMessage = parameterReader(context, 'options.customerMessage');
	const prepare = async (): Promise<Judge<Name>> => await guard.prepare({ trails });
	let preparing: Promise<Judge<Name>> | undefined;
	let judge: Judge<Name> | undefined;
	const isAction = guard.name === 'actionGuard';
	let turnStarted = Date.now();

	for (const { item, index, part } of requestsIn(context, guard, trails.ancestry)) {
		const { request, earlier } = await trails.inherited(index);
		if (isRelayed(context, item, earlier)) {
			outputs.forward(index, CHECKS_REPLIES.includes(guard.name) ? GO_ON : STOPPED);
			continue;
		}
		const now = Date.now();
		const subject: Subject = {
			item,
			index,
			part,
			now,
			request,
			earlier,
			history: () => historyOf(context, request),
			introduce: (found) => introduce(context, request, found),
		};
		const questionBefore = earlier.length > 0 ? request.question : undefined;
		let ruling: Ruling<Name>;
		try {
			trails.override(request, index);
			await hearConversation(context, request);
			judge ??= await (preparing ??= prepare());
			// Judging an action spends its budget and its key.
			const unwanted = isAction ? await heldBack(guard.name, subject, trails.ancestry) : undefined;
			ruling = unwanted ?? (await judge(subject));
		} catch (error) {
			if (error instanceof SettingsError && !context.continueOnFail()) {
				await outputs.finish();
				throw new NodeOperationError(node, error.message, { itemIndex: index });
			}
			ruling = failure(guard.outputs[STOPPED][0], error, request);
		}

		if (!isAction && (ruling.outcome !== 'covered' || trails.ancestry.givenToAgent(index))) {
			ruling = (await heldBack(guard.name, subject, trails.ancestry, ruling)) ?? ruling;
		}
		if (!ruling.unlogged) await hearConversation(context, request);
		const { outcome, signal, reason, warning } = ruling;
		const own = guard.outputs.findIndex((outcomes) => outcomes.some((one) => one === outcome));
		const output = ruling.isHeldBack ? NOWHERE : ruling.stopped || own < GO_ON ? STOPPED : own;
		const stopped = output === STOPPED;
		const stamp = {
			id: newId(),
			guard: guard.name,
			node: node.name,
			outcome,
			signal,
			reason,
			details: ruling.details,
			stopped,
			request,
			earlier,
		} satisfies Stamp<Name> as Stamp;
		const ownSentence = stopped ? quietly(ownMessage, index) : undefined;
		const customerMessage = stopped
			? (ownSentence ??
				ruling.customerMessage ??
				SAY[customerLanguageOf(request)].verdicts.customerMessage)
			: ruling.customerMessage;
		if (customerMessage) stamp.customerMessage = customerMessage;
		if (warning) stamp.warning = warning;
		stamp.prompt = ruling.unlogged ? '' : await promptFor(request, [...earlier, stamp]);
		const given = trails.ancestry.givenToAgent(index);
		const json = withChatFields(ruling.json ?? item.json, request, given, output > STOPPED);
		const isFirstToSeeMessage = questionBefore === undefined;
		const [binary, hasOwnMessage] = [given?.binary, !!ownSentence];
		const routed = { index, output, stamp, ruling, json, binary, hasOwnMessage };
		await person.route(routed, async (leaving) => {
			const place = { output: leaving.output, isFirstToSeeMessage };
			outputs.remember(turnsOf(context, subject, ruling, stamp, place));
			const said = speak(leaving);
			outputs.add(index, leaving.output, stamp, now, json, binary, !ruling.unlogged);
			if (said) await streamIfLast(context, leaving.output, index, said);
		});

		if (now - turnStarted > LONGEST_TURN_MS) {
			await letOthersRun();
			turnStarted = Date.now();
		}
	}
	await person.finish();
	return await outputs.finish();
}
