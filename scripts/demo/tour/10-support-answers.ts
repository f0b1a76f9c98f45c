import type { Stamp } from '../../../lib/core/types/verdict';
import type { TourStep } from '../tour-step';

const COVERED = 'How long does standard shipping take?';
const UNCOVERED = 'Can I rent a tent for the weekend?';

const step: TourStep = {
	title: 'The agent answers only what the documents cover',
	example: 'support-answers',
	async play({ workflow, slack, recorder, id, say, check }) {
		await workflow.run({}, { node: 'Load the pages' });

		say('Customer', COVERED);
		const answered = await workflow.run({ conversation: id, message: COVERED });
		const [answer] = answered.items<{ output: string }>('AI Agent');
		say('Agent', answer?.output ?? '');
		check(recorder.received('/messages', id).length === 1, 'A covered question is answered');

		say('Customer', UNCOVERED);
		const earlier = slack.containing(UNCOVERED).length;
		const stopped = await workflow.run({ conversation: id, message: UNCOVERED });
		const [item] = stopped.items<{ holdpoint: Stamp }>('Coverage Gate');
		say('Coverage Gate', item?.holdpoint.reason ?? '');
		say('To the customer', item?.holdpoint.customerMessage ?? '');
		check(!stopped.ran('AI Agent'), 'An uncovered one never reaches the model');
		check(recorder.received('/messages', id).length === 2, 'The customer is told');
		check(slack.containing(UNCOVERED).length > earlier, 'A person has the case in Slack');
	},
};

export default step;
