// Guards only append to their log. The numbers come from roll-ups, which this brings up to date.
import { inLine } from '../../store/line';
import type { Store } from '../../store/store';
import { catalogCases } from './catalog';
import { caseFolder } from './fold-cases';
import { verdictFolder } from './fold-verdicts';
import { foldBatch } from './watermark';

/** Says whether it reached the end of the logs within `maxBatches` of each. Safe to run anywhere. */
export async function foldLogs(db: Store, now: number, maxBatches = Infinity): Promise<boolean> {
	// Two at once would read the same rows, and one would wait for the other's lock until it timed out.
	const inTurn = (fold: () => Promise<boolean>): Promise<boolean> => inLine(db, ['fold'], fold);
	let [moreVerdicts, moreCases] = [true, true];
	for (let batch = 0; batch < maxBatches && (moreVerdicts || moreCases); batch++) {
		moreVerdicts &&= await inTurn(() => foldBatch(db, verdictFolder, now));
		moreCases &&= await inTurn(() => foldBatch(db, caseFolder, now));
	}
	await catalogCases(db, now, maxBatches);
	return !moreVerdicts && !moreCases;
}
