import type { TourStep } from '../tour-step';

const step: TourStep = {
	title: 'On WhatsApp, quick messages and a voice note get one answer',
	example: 'whatsapp-evolution',
	async play({ evolution, number, isScripted, say, check }) {
		const phone = `55119${number.padStart(8, '7')}`;
		const [greeting, spoken, question] = [
			'Oi',
			'comprei um tênis e ficou apertado',
			'dá para trocar?',
		];
		await evolution.customerWrites(phone, greeting);
		await evolution.customerSpeaks(phone, spoken);
		await evolution.customerWrites(phone, question);
		for (const words of [greeting, `(voice note) ${spoken}`, question]) say('Customer', words);
		const replies = await evolution.waitForSent(phone, 1);
		say('Agent', replies.join('\n'));
		if (isScripted)
			check(replies.join().includes('30 dias'), 'The agent read all three as one turn');
	},
};

export default step;
