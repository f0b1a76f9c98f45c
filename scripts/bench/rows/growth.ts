// The library's calls on a small store and a large one, without n8n.
import type * as Inbox from '../../../lib/desk/inbox/case-list';
import type { Visit } from '../../../lib/desk/inbox/frame/view';
import type * as Dashboard from '../../../lib/desk/metrics/dashboard';
import type * as Tally from '../../../lib/records/conversations/attempts/tally';
import type * as Log from '../../../lib/records/verdicts/log';
import type { Store } from '../../../lib/store/store';
import { type Comparison, interleave, requireSame, type Row, timed } from '../comparison';
import { failedTurn, filledStore, NOW, requestAt, VERDICTS_PER_REQUEST } from '../filled-store';
import { seededRandom } from '../random';
import { shipped } from '../shipped';

const [LARGE, SMALL] = [1_000_000, 100_000];

/** Gives one call's answer, which must not depend on the size of the store. */
type Work = (db: Store, stored: number, call: number) => Promise<unknown>;

async function works(): Promise<[name: string, callsPerRound: number, Work][]> {
	const { recordTurn } = await shipped<typeof Tally>('records/conversations/attempts/tally');
	const { caseList } = await shipped<typeof Inbox>('desk/inbox/case-list');
	const { readDashboard } = await shipped<typeof Dashboard>('desk/metrics/dashboard');
	const { logVerdicts } = await shipped<typeof Log>('records/verdicts/log');
	const random = seededRandom();

	// A new request before each look, so that the dashboard has something to fold in.
	const dashboard: Work = async (db, stored, call) => {
		await logVerdicts(db, requestAt(NOW, random));
		const { totals, upToDate } = await readDashboard(db, {}, NOW);
		const requests = stored / VERDICTS_PER_REQUEST + call + 1;
		requireSame('Requests on the dashboard and in the log', totals.requests, requests);
		return upToDate;
	};
	const counter: Work = async (db, _stored, call) => {
		const tally = await recordTurn(db, failedTurn('agent 0', `lead-${call % 50}`), () => true, NOW);
		await logVerdicts(db, requestAt(NOW, random).slice(-1));
		requireSame('Attempts counted and made', tally.count, Math.floor(call / 50) + 1);
		return tally;
	};
	const inbox: Work = async (db) => {
		const visit = { db, query: new URLSearchParams(), language: 'en', now: NOW } as Visit;
		const page = JSON.stringify(await caseList.show(visit));
		requireSame('The first open case is listed, and true', page.includes('open-0'), true);
		return page;
	};
	return [
		['Dashboard', 3, dashboard],
		['Inbox list', 20, inbox],
		['Counter', 20, counter],
	];
}

export const growth: Row = async () => {
	const [large, small] = await Promise.all([filledStore(LARGE), filledStore(SMALL)]);
	const comparisons: Comparison[] = [];
	try {
		for (const [name, calls, work] of await works()) {
			const side = (db: Store, stored: number, answers: unknown[]) => async () => {
				const [ms] = await timed(async () => {
					for (let n = 0; n < calls; n++) answers.push(await work(db, stored, answers.length));
				});
				return ms / calls;
			};
			const [ofLarge, ofSmall]: [unknown[], unknown[]] = [[], []];
			const { own, peer } = await interleave(
				{ rounds: 11, warmUps: 2 },
				{ own: side(large, LARGE, ofLarge), peer: side(small, SMALL, ofSmall) },
			);
			requireSame(`${name}: the answers of the two stores`, ofLarge, ofSmall);
			comparisons.push({
				name: `${name} with 1,000,000 verdicts stored, against 100,000`,
				unit: 'ms',
				own: { label: '1,000,000 verdicts', samples: own },
				peer: { label: '100,000 verdicts', samples: peer },
				kind: 'cost',
				target: 2,
			});
		}
	} finally {
		await Promise.all([large.destroy(), small.destroy()]);
	}
	return comparisons;
};
