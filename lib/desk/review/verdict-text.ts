// A verdict is kept as proof. The words that it quotes from a conversation go when the turns do.
import type { DetailsOf, GuardName } from '../../core/types/verdict';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import { inOneTrip } from '../../store/batch';
import { inScopes, type Scopes } from '../../store/scopes';
import { readSetting, writeSetting } from '../../store/settings';
import type { Store } from '../../store/store';
import { LAST_VERDICT_OF_FORMAT_1 } from '../../store/tables/verdicts';
import { ROWS_PER_STEP } from './limits';

/** The details that repeat what was said, or what the agent was given. */
const QUOTES: { [Name in GuardName]: (keyof DetailsOf<Name>)[] } = {
	actionGuard: [],
	answerCheck: ['text', 'heldBack', 'findings', 'promise', 'feedback', 'prompt'],
	attemptsCounter: ['prompt'],
	conversationGate: ['prompt', 'note', 'ad', 'media'],
	coverageGate: ['prompt', 'promptBlock', 'evidence', 'refersTo', 'searches'],
	enforcedSelection: ['answer', 'prompt'],
	humanHandoff: [],
	toolGuard: [],
};

async function readSeq(db: Store, key: string): Promise<number> {
	return Number((await readSetting(db, key)) ?? 0);
}

/** A reported error stays readable until its own retention ends. */
async function removeText(db: Store, places: number[]): Promise<void> {
	const quoting = db
		.selectFrom('verdicts')
		.where('seq', 'in', places)
		.where('requestId', 'not in', db.selectFrom('confidentErrors').select('requestId'));
	const rows = await quoting.select(['seq', 'guard', 'details']).execute();
	const details = rows.flatMap(({ seq, guard, details }) => {
		const quotes: readonly string[] = QUOTES[guard];
		const all = Object.entries(JSON.parse(details) as Fields);
		const kept = all.filter(([name]) => !quotes.includes(name));
		if (kept.length === all.length) return [];
		return db
			.updateTable('verdicts')
			.set({ details: JSON.stringify(Object.fromEntries(kept)) })
			.where('seq', '=', seq);
	});
	await inOneTrip(
		db,
		details.map((update) => update.compile()),
	);
	await db
		.updateTable('verdicts')
		.set({ question: null })
		.where('seq', 'in', quoting.select('seq').where('question', 'is not', null))
		.execute();
}

/** What the first release stored is spared, unless the user has chosen how long to keep text. */
export async function pruneVerdictText(
	db: Store,
	scopes: Scopes,
	before: number,
	isChosen: boolean,
): Promise<void> {
	const spared = isChosen ? 0 : await readSeq(db, LAST_VERDICT_OF_FORMAT_1);
	// These rows stay, so without a mark every hour would read them all again.
	const mark = `textPrunedUpTo:${fingerprint([scopes, spared])}`;
	let done = Math.max(spared, await readSeq(db, mark));
	for (let seen = done, hasGap = false; ;) {
		const rows = await db
			.selectFrom('verdicts')
			.select(['seq', 'at'])
			.where('seq', '>', seen)
			.where(inScopes(scopes))
			.orderBy('seq')
			.limit(ROWS_PER_STEP)
			.execute();
		const old = rows.filter(({ at }) => at < before).map(({ seq }) => seq);
		if (old.length === 0) return;
		await removeText(db, old);
		for (const { seq, at } of rows) {
			hasGap ||= at >= before;
			if (!hasGap) done = seq;
			seen = seq;
		}
		await writeSetting(db, mark, done);
	}
}
