import { SAY } from '../../../core/languages';
import { formatTime } from '../../../core/values/written';
import { addHistory } from '../../../records/cases/history';
import type { ConversationKey } from '../../../records/conversations/conversation';
import { type Hold, release } from '../../../records/conversations/ownership';
import { once } from '../once';
import { nameOf, type Reader, type Sitting } from '../sitting';
import { textFor } from './composer';

/** Lets the agent speak again, with the note that was typed for it. Open cases stay open. */
export async function giveBack(key: ConversationKey, sitting: Sitting): Promise<void> {
	const { now } = sitting;
	const [by, note] = [nameOf(sitting), textFor('agent', sitting)?.trim() || undefined];
	await once(sitting, async (transaction) => {
		if (!(await release(transaction, { ...key, by, note }, now))) return;
		const open = transaction.selectFrom('cases').select('id').where('status', '=', 'open');
		for (const { id } of await open.where((where) => where.and(key)).execute())
			await addHistory(transaction, id, { kind: 'released', at: now, by, text: note });
	});
}

export function holdLine(
	holds: readonly Hold[],
	{ language, timeZone }: Reader,
): string | undefined {
	if (!holds[0]) return undefined;
	const say = SAY[language].inbox;
	const until = formatTime(Math.max(...holds.map((hold) => hold.until)), language, timeZone);
	const { by, caseId } = holds[0];
	return caseId ? say.heldByCase : say.heldBy(by ?? SAY[language].casePage.speakers.person, until);
}
