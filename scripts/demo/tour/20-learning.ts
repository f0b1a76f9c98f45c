import { answer, openCaseIds } from '../../host/case-page';
import { chat } from '../../host/chat';
import type { TourStep } from '../tour-step';

const QUESTION = 'Vocês têm loja física em Recife?';
const ANSWER = 'Sim, temos uma loja física em Recife, no centro.';

const step: TourStep = {
	title: 'A person answers once, and the agent knows it from then on',
	example: 'chat-agent',
	async play({ workflow, mailbox, id, isScripted, say, check, linkAbout }) {
		const ask = async (who: string, message: string): Promise<string> => {
			say(who, message);
			const reply = await chat(workflow, `${id}-${who}`, message);
			say('Agent', reply);
			return reply;
		};
		// From the second start on, the answer is already saved.
		if ((await ask('Customer', QUESTION)).includes('equipe')) {
			const link = await linkAbout(QUESTION);
			const [open = ''] = await openCaseIds(link);
			await answer(link, { choice: 'replied', reply: ANSWER });
			await answer(link, { case: open, do: 'save', question: QUESTION, answer: ANSWER });
			say('Reviewer', `${ANSWER} (and saves the answer)`);
		}
		const reworded = 'Existe alguma loja física de vocês em Recife?';
		const reply = await ask('Another customer', reworded);
		check(mailbox.containing(reworded).length === 0, 'Nobody had to be asked again');
		if (isScripted) check(reply === ANSWER, 'The agent gave the saved answer');
	},
};

export default step;
