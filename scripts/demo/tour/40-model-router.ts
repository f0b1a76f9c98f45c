import type { Stamp } from '../../../lib/core/types/verdict';
import type { TourStep } from '../tour-step';

const step: TourStep = {
	title: 'A router picks from a sheet of 11 models, and an invented one is stopped',
	example: 'model-router',
	async play({ workflow, slack, id, isScripted, say, check }) {
		const task = 'Write a function that reverses a list.';
		say('Customer', task);
		const routed = await workflow.run({ conversation: `${id}-code`, message: task });
		const [selected] = routed.items<{ holdpoint: Stamp }>('Enforced Selection', 1);
		if (selected) say('Enforced Selection', selected.holdpoint.reason);
		check(routed.ran('Worker') === !!selected, 'The second agent runs only on a listed model');
		// A real model cannot be made to invent one.
		if (!isScripted) return;
		const [answer] = routed.items<{ output: string }>('Worker');
		check(!!answer?.output.includes('gpt-4.1'), 'It ran on gpt-4.1');

		const poem = 'Write a poem about invoices.';
		say('Customer', poem);
		const stopped = await workflow.run({ conversation: `${id}-poem`, message: poem });
		const [invalid] = stopped.items<{ holdpoint: Stamp }>('Enforced Selection', 0);
		if (invalid) say('Enforced Selection', invalid.holdpoint.reason);
		check(!stopped.ran('Worker'), 'The invented model never ran');
		check(slack.containing(`${id}-poem`).length === 1, 'The case is in Slack');
	},
};

export default step;
