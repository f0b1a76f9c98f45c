// What an embedding model says of a question and its passages, on a scale that holds for any model.
import { SAY } from '../../core/languages';
import { closenessAmong, type Embed } from '../../core/models/embedder';
import type { Passage } from '../../core/types/coverage-verdict';
import { rounded } from './passages/thresholds';
import { type Question, spelledOut } from './question/question';
import { headingsOf } from './support/headings';

const MAX_EMBEDDED_LENGTH = 2000;

export interface Meaning {
	nearest: Passage;
	/** 0 is what the model scores for unrelated texts, which is a cosine of 0 for some and 0.7 for others. */
	closeness: number;
	/** How much of the way from the next passage to a perfect match the nearest one goes. */
	lead: number;
}

const above = (floor: number, value: number): number =>
	floor >= 1 ? 0 : rounded(Math.max(0, (value - floor) / (1 - floor)));

/** An entry of a page of common questions is compared by its heading. */
function textsOf(passage: Passage): string[] {
	const headings = headingsOf(passage);
	return headings.length > 0 ? headings : [passage.text.trim().slice(0, MAX_EMBEDDED_LENGTH)];
}

export async function meaningOf(
	embed: Embed,
	question: Question,
	passages: readonly Passage[],
): Promise<Meaning | undefined> {
	const asked = spelledOut(question);
	const { unrelated } = SAY[question.language].chatWords;
	const cosineOf = await closenessAmong(embed, [asked, ...unrelated, ...passages.flatMap(textsOf)]);
	const floor = unrelated.reduce((sum, text) => sum + cosineOf(asked, text), 0) / unrelated.length;
	const [best, next] = passages
		.map((passage) => ({
			passage,
			cosine: Math.max(...textsOf(passage).map((text) => cosineOf(asked, text))),
		}))
		.sort((a, b) => b.cosine - a.cosine);
	if (!best) return undefined;
	const lead = above(Math.max(floor, next?.cosine ?? floor), best.cosine);
	return { nearest: best.passage, closeness: above(floor, best.cosine), lead };
}
