import { setTimeout as sleep } from 'node:timers/promises';
import type { Stamp } from '../../../lib/core/types/verdict';
import type { LiveWorkflow } from '../../host/live-workflow';
import { interleave, median, requireSame, type Row, timed } from '../comparison';
import { customerMessage, fiveGuards, fiveNoOps, GUARD_COUNT } from '../message-workflows';
import { ProbedN8n } from '../probed-n8n';

const ROUNDS = 9;
const MESSAGES_PER_ROUND = 15;
const WARM_UPS = 80;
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
		let sent = 0;
		const side = (workflow: LiveWorkflow, verdicts: number) => async () => {
			await sleep(PAUSE_MS);
			const body = customerMessage(sent++);
			const [ms, reply] = await timed(() => workflow.call(body));
			const { body: passed, holdpoint } = reply.body as { body?: object; holdpoint?: Stamp };
			const given = holdpoint ? [...holdpoint.earlier, holdpoint] : [];
			requireSame(`What left "${workflow.saved.name}" and what entered`, passed, body);
			requireSame('Passes and guards', given.filter((one) => !one.stopped).length, verdicts);
			return ms;
		};
		const { guards, noOps } = await interleave(
			{ rounds: ROUNDS * MESSAGES_PER_ROUND, warmUps: WARM_UPS },
			{
				guards: side(await host.publish(fiveGuards()), GUARD_COUNT),
				noOps: side(await host.publish(fiveNoOps()), 0),
			},
		);
		requireSame('Verdicts logged and given', host.committedVerdicts(), (sent / 2) * GUARD_COUNT);
		return [
			{
				name: 'One webhook message through five guards, against five No-Op nodes',
				unit: 'ms',
				own: { label: 'five guards', samples: inRounds(guards) },
				peer: { label: 'five No-Ops', samples: inRounds(noOps) },
				kind: 'cost',
				target: 1.15,
			},
		];
	});
