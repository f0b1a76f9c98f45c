// Gathers what an answer is checked against: the conversation, the agent's calls and the sources.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { StepRecord } from '../../lib/checks/answers/reply/steps';
import { hasCustomer } from '../../lib/core/types/request';
import type { ToolCall } from '../../lib/core/types/tool-call';
import { type Entry, isTurn, type Turn } from '../../lib/core/types/turn';
import { stampOn, type Verdict } from '../../lib/core/types/verdict';
import { callFailed } from '../../lib/core/values/call-result';
import { approvedWrites } from '../../lib/records/cases/of-conversation';
import { readAgentSteps } from '../../lib/records/tool-calls/agent-steps';
import { turnOfCall } from '../../lib/records/tool-calls/call-turns';
import { instanceStore } from '../../lib/store/instance';
import { agentCallsReader } from '../shared/agent/agent-calls';
import type { Ancestry } from '../shared/engine/ancestry';
import { parameterReader } from '../shared/engine/parameters';
import type { Subject } from '../shared/guard';
import type { ModelInput } from './model-input';

export interface Background {
	history: Turn[];
	sources: unknown[];
	/** This request's calls. */
	steps: StepRecord;
	/** Those that asking the agent again could run again. */
	repeatable: ToolCall[];
	/** The calls that no node has stored yet. */
	unstored: Entry[];
}

/** The passages alone: a score or a page number supports no figure. */
function evidenceIn(earlier: readonly Verdict[]): string[] {
	const gates = earlier.filter((one) => one.guard === 'coverageGate');
	return gates.flatMap(({ details }) => details.evidence ?? []).map(({ text }) => text);
}

/** The nodes that an Action Guard let this item into. */
function guardedWrites(
	ancestry: Ancestry,
	{ index, earlier }: Subject,
): (ToolCall & { node: string })[] {
	const allowed = earlier
		.filter((one) => one.guard === 'actionGuard')
		.filter(({ stopped }) => !stopped);
	const line = allowed.length > 0 ? ancestry.lineOf(index) : [];
	return line.flatMap(({ node, item }, at) => {
		const before = line[at + 1];
		const stamp = stampOn(before?.item.json);
		const verdict = allowed.find((one) => one.node === before?.node && one.id === stamp?.id);
		// A node that only passes the item on has written nothing.
		if (
			!verdict ||
			'holdpoint' in item.json ||
			/langchain/.test(ancestry.nodes.find(({ name }) => name === node)?.type ?? '')
		)
			return [];
		const result = JSON.stringify(item.json);
		const tool = verdict.details.action ?? node;
		const status = callFailed(result, 'write') ? 'failed' : 'ran';
		const { amount, currency } = verdict.details;
		return { node, tool, args: { amount, currency }, effect: 'write', status, result };
	});
}

export function backgroundReader(
	context: IExecuteFunctions,
	ancestry: Ancestry,
	model: ModelInput,
): (subject: Subject) => Promise<Background> {
	const readCalls = agentCallsReader(context, ancestry);
	const givenSteps = parameterReader(context, 'options.agentSteps');
	const otherSources = parameterReader(context, 'options.otherSources');
	const inLoop = new Set(context.getChildNodes(context.getNode().name).map(({ name }) => name));

	return async (subject) => {
		const { index, request, earlier } = subject;
		const isRetry = earlier.some(({ guard }) => guard === 'answerCheck');
		const isChat = hasCustomer(request);
		// Without the store there are fewer sources, which can only fail an answer.
		const stored = isChat ? await subject.history().catch(() => []) : [];
		const found = await readCalls(subject);
		// An agent's steps list a call that Tool Guard refused like one that ran.
		const given =
			found.calls.length === 0 && found.gap !== 'log_not_found'
				? readAgentSteps({ intermediateSteps: givenSteps(index) })
				: undefined;
		const agents = given ?? found.calls;
		const writes = guardedWrites(ancestry, subject);
		const calls = [...writes, ...agents];

		// This request's own turns follow as they are now: the store has them masked and shortened.
		const history = stored.flatMap((entry): Turn | [] => {
			if (entry.role === 'note') return { role: 'person', text: entry.text };
			return isTurn(entry) ? entry : [];
		});
		// Every decision is told to the customer in the agent's place.
		if (stored.some((entry) => entry.role === 'agent' && entry.standIn)) {
			history.push(
				...(await instanceStore()
					.then((db) => approvedWrites(db, request))
					.catch(() => [])),
			);
		}
		if (request.question !== undefined) history.push({ role: 'customer', text: request.question });
		history.push(...calls.map(turnOfCall));
		const said = history.flatMap((turn) => (turn.role === 'customer' ? turn.text : []));
		const sources = new Set([
			...evidenceIn(earlier),
			...stored.flatMap((entry) => (entry.role === 'evidence' ? entry.text : [])),
			...model.sourcesOf(index, isChat ? said : undefined),
			otherSources(index),
		]);
		return {
			history,
			sources: [...sources].filter(Boolean),
			steps: { calls, gap: given ? undefined : found.gap },
			repeatable: [...agents, ...writes.filter(({ node }) => inLoop.has(node))],
			unstored: isChat ? [...(isRetry ? [] : writes.map(turnOfCall)), ...found.takeUnstored()] : [],
		};
	};
}
