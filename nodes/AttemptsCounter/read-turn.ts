import type { IExecuteFunctions } from 'n8n-workflow';
import { exchangesOf } from '../../lib/checks/progress/exchanges';
import { type Progress, readProgress } from '../../lib/checks/progress/read-progress';
import type { Entry } from '../../lib/core/types/turn';
import { agentCallsReader } from '../shared/agent/agent-calls';
import type { Ancestry } from '../shared/engine/ancestry';
import type { Subject } from '../shared/guard';

export interface Reading {
	progress: Progress;
	/** The tool calls that the conversation still lacks. */
	entries: Entry[];
	/** Another answer to a message that has been counted. */
	isRedraft?: boolean;
}

/** Reads an item's turn against those before it that are not yet forgotten. */
export function turnReader(
	context: IExecuteFunctions,
	ancestry: Ancestry,
	canRephrase: boolean,
): (subject: Subject, reply: string | undefined, memoryMs: number) => Promise<Reading> {
	const node = context.getNode().name;
	const callsOf = agentCallsReader(context, ancestry);
	return async (subject, reply = '', memoryMs) => {
		const { request, earlier, now } = subject;
		const made = await callsOf(subject);
		const entries = made.takeUnstored();
		const lastRound = earlier.findLastIndex((verdict) => verdict.node === node);
		if (lastRound >= 0) {
			const isRedraft = earlier
				.slice(lastRound)
				.some(
					({ outcome }) => outcome === 'retry' || (outcome === 'changeApproach' && canRephrase),
				);
			// Each round of any other loop counts, so that the loop ends.
			return { progress: { result: isRedraft ? 'neutral' : 'failure' }, entries, isRedraft };
		}
		const before = (await subject.history()).filter(
			({ requestId, at }) => requestId !== request.id && at > now - memoryMs,
		);
		const exchanges = exchangesOf(before);
		// A message with no reply is this very one, or part of its burst.
		while (
			exchanges.at(-1)?.reply === '' &&
			request.question?.includes(exchanges.at(-1)?.message ?? '')
		)
			exchanges.pop();
		const exchange = { message: request.question ?? '', calls: made.turns, reply };
		return { progress: readProgress(exchange, exchanges), entries };
	};
}
