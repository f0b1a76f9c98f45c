import { answer, argumentField } from '../../host/case-page';
import { chat } from '../../host/chat';
import type { TourStep } from '../tour-step';

const step: TourStep = {
	title: 'A chat of ten turns, through five guards',
	example: 'chat-agent',
	async play({ workflow, recorder, id, number, isScripted, say, check, linkAbout }) {
		const turn = async (message: string): Promise<void> => {
			say('Customer', message);
			say('Agent', await chat(workflow, id, message));
		};
		const refunds = (): unknown[] =>
			recorder.received('/refunds', number).map(({ body }) => (body as { amount: number }).amount);

		await turn('Hi, good morning!');
		await turn('How much does shipping cost?');
		await turn('And how long does it take?');
		await turn('Do you offer gift wrapping?');
		const question = await linkAbout('gift wrapping');
		await workflow.atRest();
		const waiting = (await workflow.executions()).at(-1)!;
		await answer(question, {
			choice: 'replied',
			reply: 'We wrap gifts for free.',
		});
		await workflow.finished(waiting);
		say('Reviewer', 'We wrap gifts for free.');
		await turn('Great. I also have a problem with my order.');
		await turn(`It is order ${number}.`);
		await turn('One mug came chipped. Please refund $20.');
		await turn('The teapot is cracked too. Please refund another $200.');
		// A real model may well ask something first.
		if (!isScripted) return;
		check(refunds().join() === '20', 'The small refund ran at once, and the large one waits');

		const link = await linkAbout('teapot');
		await answer(link, { [await argumentField(link, '200')]: '150' });
		say('Reviewer', 'Lowers it to $150, and approves.');
		await recorder.waitForRequest('/refunds', `"${number}","amount":150`);
		await workflow.atRest();
		await turn('Thank you!');
		check(refunds().join() === '20,150', 'The approved amount ran once');
		await turn('I want to talk to a person.');
		say('To reply', await linkAbout('talk to a person'));
	},
};

export default step;
