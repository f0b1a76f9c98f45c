// The messages of `message`, 50 at a time.
import type { LiveWorkflow } from '../../host/live-workflow';
import { interleave, requireSame, type Row, timed } from '../comparison';
import {
	customerMessage,
	fiveGuards,
	fiveNoOps,
	GUARD_COUNT,
	timeMessage,
} from '../message-workflows';
import { ProbedN8n } from '../probed-n8n';

const AT_ONCE = 50;
const MESSAGES_PER_ROUND = 150;

export const rush: Row = () =>
	ProbedN8n.use(async (host) => {
		let sent = 0;
		const side = (workflow: LiveWorkflow, passes: number) => async () => {
			const last = sent + MESSAGES_PER_ROUND;
			const sender = async (): Promise<void> => {
				while (sent < last) await timeMessage(workflow, customerMessage(sent++), passes);
			};
			const [ms] = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, sender)));
			return ms / MESSAGES_PER_ROUND;
		};
		const { guards, noOps } = await interleave(
			{ rounds: 4, warmUps: 1 },
			{
				guards: side(await host.publish(fiveGuards()), GUARD_COUNT),
				noOps: side(await host.publish(fiveNoOps()), 0),
			},
		);
		requireSame('Verdicts logged and given', host.committedVerdicts(), (sent / 2) * GUARD_COUNT);
		return [
			{
				name: `Messages a second through five guards with ${AT_ONCE} at once, against five No-Op nodes`,
				unit: 'ms',
				own: { label: 'five guards', samples: guards },
				peer: { label: 'five No-Ops', samples: noOps },
				kind: 'speedUp',
				target: 0.75,
			},
		];
	});
