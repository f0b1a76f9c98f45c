// Masking and the inbox's search at ten times the size, and a verdict logged during that search.
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Mask from '../../../lib/core/privacy/mask';
import { inChunks } from '../../../lib/core/values/chunks';
import type * as List from '../../../lib/records/cases/finding/list';
import type * as Log from '../../../lib/records/verdicts/log';
import type { Store } from '../../../lib/store/store';
import { type Comparison, interleave, requireSame, type Row, timed } from '../comparison';
import { filledStore, NOW, requestAt } from '../filled-store';
import { seededRandom } from '../random';
import { shipped } from '../shipped';

const ROUNDS = { rounds: 11, warmUps: 2 };
const [CUSTOMERS, CASES] = [1000, 10_000];
/** Linear work costs ten times as much, and quadratic work a hundred. */
const LINEAR = 15;

function tenfold(name: string, target: number, large: number[], usual: number[]): Comparison {
	return {
		name,
		unit: 'ms',
		own: { label: 'ten times the size', samples: large },
		peer: { label: 'the usual size', samples: usual },
		kind: 'cost',
		target,
	};
}

async function masking(): Promise<Comparison> {
	const { masked, MASK } = await shipped<typeof Mask>('core/privacy/mask');
	const side = (count: number): (() => Promise<number>) => {
		const customers = Array.from({ length: count }, (_, n) => {
			const cpf = String(10_000_000_000 + n * 7919);
			return { cpf, note: `Asked about order ${n}, under the CPF ${cpf}.` };
		});
		const expected = customers.map(({ cpf, note }) => ({
			cpf: MASK,
			note: note.replace(cpf, MASK),
		}));
		return async () => {
			const [ms, hidden] = await timed(() => masked(customers, ['cpf']));
			requireSame('The masked customers', hidden, expected);
			return ms;
		};
	};
	const { large, usual } = await interleave(ROUNDS, {
		large: side(10 * CUSTOMERS),
		usual: side(CUSTOMERS),
	});
	return tenfold('Masking 10,000 customers, against 1,000', LINEAR, large, usual);
}

/** Only the oldest case has the word that is sought. */
async function storeOfCases(count: number): Promise<Store> {
	const db = await filledStore(4000);
	const settled = db.selectFrom('cases').selectAll().where('status', '!=', 'open');
	const row = await settled.executeTakeFirstOrThrow();
	const copies = Array.from({ length: count }, (_, n) => ({
		...row,
		id: `copy-${n}`,
		settledAt: n + 1,
		searchText: `${'do you ship abroad? '.repeat(25)}${n === 0 ? 'needle' : n}`,
	}));
	for (const chunk of inChunks(copies, 500)) await db.insertInto('cases').values(chunk).execute();
	return db;
}

async function searching(): Promise<Comparison[]> {
	const { listCases } = await shipped<typeof List>('records/cases/finding/list');
	const { logVerdicts } = await shipped<typeof Log>('records/verdicts/log');
	const random = seededRandom();
	const side = (db: Store) => async () => {
		const search = timed(() => listCases(db, { search: 'needle' }, { offset: 0, limit: 25 }, NOW));
		await sleep(1);
		const [logging] = await timed(() => logVerdicts(db, requestAt(NOW, random)));
		const [whole, found] = await search;
		const ids = found.map(({ id }) => id);
		requireSame('The cases found', ids, ['copy-0']);
		return { whole, logging };
	};
	const stores = await Promise.all([storeOfCases(10 * CASES), storeOfCases(CASES)]);
	try {
		const { large, usual } = await interleave(ROUNDS, {
			large: side(stores[0]),
			usual: side(stores[1]),
		});
		const compare = (name: string, target: number, span: 'whole' | 'logging'): Comparison =>
			tenfold(
				`${name} 100,000 cases, against 10,000`,
				target,
				large.map((one) => one[span]),
				usual.map((one) => one[span]),
			);
		return [
			compare('A search through', LINEAR, 'whole'),
			compare('Logging a verdict during a search through', 2, 'logging'),
		];
	} finally {
		await Promise.all(stores.map((db) => db.destroy()));
	}
}

export const sizes: Row = async () => [await masking(), ...(await searching())];
