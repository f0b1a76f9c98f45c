import type { Stamp } from '../../../lib/core/types/verdict';
import { answer } from '../../host/case-page';
import type { TourStep } from '../tour-step';

const step: TourStep = {
	title: 'A small credit runs, and a large one waits for a person',
	example: 'store-credit',
	async play({ workflow, mailbox, recorder, id, say, check }) {
		const ask = (order: string, message: string): ReturnType<typeof workflow.run> => {
			say('Customer', message);
			return workflow.run({
				requests: [{ conversation: order, message, order: { id: order, total: 1000 } }],
			});
		};
		const credits = (order: string): unknown[] =>
			recorder.received('/credits', order).map(({ body }) => (body as { amount: unknown }).amount);

		await ask(`${id}-small`, 'I want 40 in credit, my parcel came late.');
		check(credits(`${id}-small`).length === 1, 'A small credit runs with no pause');

		const large = `${id}-large`;
		const waiting = await ask(large, 'I want 900 in credit, the table came scratched.');
		say(
			'Action Guard',
			waiting.items<{ holdpoint: Stamp }>('Action Guard', 1)[0]?.holdpoint.reason ?? '',
		);
		check(waiting.status === 'waiting' && credits(large).length === 0, 'A large one waits');

		say('Reviewer', 'Lowers it to 300 and approves, from the link in the email.');
		const { links } = await mailbox.waitForMail(large);
		await answer(links[0] ?? '', { arg0: '300' });
		await workflow.finished(waiting);
		check(String(credits(large)) === '300', 'It runs once, at the lower amount');

		const left = await ask(`${id}-yours`, 'I want 750 in credit, the sofa is the wrong colour.');
		check(left.status === 'waiting', 'This one is left for you, in the mailbox and the inbox');
	},
};

export default step;
