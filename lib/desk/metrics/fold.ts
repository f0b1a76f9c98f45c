// Guards only append to their log. The numbers come from roll-ups, which this brings up to date.
import type { Store } from '../../store/store';
import { catalogCases } from './catalog';
import { caseFolder } from './fold-cases';
import { verdictFolder } from './fold-verdicts';
import { foldBatch } from './watermark';

/** Says whether it reached the end of the logs within `maxBatches` of each. Safe to run anywhere. */
export async function foldLogs(db: Store, now: number, maxBatches = Infinity): Promise<boolean> {
	let [moreVerdicts, moreCases] = [true, true];
	for (let batch = 0; batch < maxBatches && (moreVerdicts || moreCases); batch++) {
		moreVerdicts &&= await foldBatch(db, verdictFolder, now);
		moreCases &&= await foldBatch(db, caseFolder, now);
	}
	await catalogCases(db, now, maxBatches);
	return !moreVerdicts && !moreCases;
}
