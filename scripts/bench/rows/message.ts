// Request to reply, one message at a time, in a new conversation and in one of 500 turns.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Comparison, interleave, median, requireSame, type Row } from '../comparison';
import {
	customerMessage,
	fiveEdits,
	fiveGuards,
	fiveNoOps,
	GUARD_COUNT,
	timeMessage,
} from '../message-workflows';
import { ProbedN8n } from '../probed-n8n';

const ROUNDS = 9;
const MESSAGES_PER_ROUND = 9;
const WARM_UPS = 10;
const LONG_CONVERSATION = 500;
/** After a reply n8n stays busy for some 100 ms, which would pad the other side's next message. */
const PAUSE_MS = 250;

/** One message's time is too noisy for a ratio, so a round is the median of several. */
function inRounds(samples: number[]): number[] {
	return Array.from({ length: ROUNDS }, (_, round) =>
		median(samples.slice(round * MESSAGES_PER_ROUND, (round + 1) * MESSAGES_PER_ROUND)),
	);
}

export const message: Row = () =>
	ProbedN8n.use(async (host) => {
		const [guards, noOps] = [await host.publish(fiveGuards()), await host.publish(fiveNoOps())];
		const edits = await host.publish(fiveEdits());
		let guarded = 0;
		const throughGuards = (conversation?: string): Promise<number> =>
			timeMessage(guards, customerMessage(guarded++, conversation), GUARD_COUNT);
		while (guarded < LONG_CONVERSATION) await throughGuards('long');

		const paused = (send: () => Promise<number>) => () => sleep(PAUSE_MS).then(send);
		const { first, late, plain, edited } = await interleave(
			{ rounds: ROUNDS * MESSAGES_PER_ROUND, warmUps: WARM_UPS },
			{
				first: paused(() => throughGuards()),
				late: paused(() => throughGuards('long')),
				plain: paused(() => timeMessage(noOps, customerMessage(guarded), 0)),
				edited: paused(() => timeMessage(edits, customerMessage(guarded), 0)),
			},
		);
		requireSame('Verdicts logged and given', host.committedVerdicts(), guarded * GUARD_COUNT);
		const turns = Object.entries({ 1: first, [LONG_CONVERSATION]: late });
		const againstNoOps = turns.map(([turn, samples]): Comparison => ({
			name: `One message through five guards at turn ${turn}, against five No-Op nodes`,
			unit: 'ms',
			own: { label: 'five guards', samples: inRounds(samples) },
			peer: { label: 'five No-Ops', samples: inRounds(plain) },
			kind: 'cost',
			target: 1.2,
		}));
		const againstEdits: Comparison = {
			name: 'The same at turn 1, against five Edit Fields with the same expressions',
			unit: 'ms',
			own: { label: 'five guards', samples: inRounds(first) },
			peer: { label: 'five Edit Fields', samples: inRounds(edited) },
			kind: 'cost',
		};
		return [...againstNoOps, againstEdits];
	});
