import { expect, it } from 'vitest';
import { VIEWS } from '../../lib/desk/inbox/views';
import { findCase } from '../../lib/records/cases/find';
import { fillDesk, linkQuery, uncovered } from '../support/busy-desk';
import { deskOn } from '../support/desk';
import { freshStore } from '../support/store';

it('shows and decides nothing outside the scopes that an inbox serves', async () => {
	const db = await freshStore('sqlite');
	const { question } = await fillDesk(db);
	const own = await uncovered(db, 'Abrem no domingo?', 'c1', 'clinic');
	const desk = deskOn(db, { scopes: ['clinic'] });
	const theirs = `id=${question.id}&scope=shop&signal=no_coverage&conversationId=${question.conversationId}`;
	for (const view of VIEWS.keys()) {
		for (const more of ['', theirs, 'show=report', 'show=settled', 'format=csv', 'q=Manaus']) {
			const { words } = await desk.tab(`view=${view}&${more}`);
			expect(words, `${view} ${more}`).not.toMatch(
				/Manaus|Store credit|Pix|troca|5592991234567|of 2\d\d requests/,
			);
		}
	}
	expect((await desk.tab(await linkQuery(db, question.id), 'link')).status).toBe(404);
	const together = await desk.tab('view=together&scope=clinic&signal=no_coverage');
	await together.press({ together: 'replied', reply: 'Sim', case: [own.id, question.id] });
	expect([(await findCase(db, own.id))?.status, (await findCase(db, question.id))?.status]).toEqual(
		['replied', 'open'],
	);
});
