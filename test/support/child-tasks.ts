// The program that child.ts starts.
import { sql } from 'kysely';
import { wakeIfReady } from '../../lib/records/cases/handoff/wake';
import type { StoreLocation } from '../../lib/store/location';
import { openStore } from '../../lib/store/open';
import { writeSetting } from '../../lib/store/settings';
import type { Store } from '../../lib/store/store';
import { NOW } from './cases';
import { shopOn } from './shop';

type Shop = ReturnType<typeof shopOn>;

let db: Store;
const shop = shopOn(async () => db);

export const TASKS = {
	async open(location: StoreLocation) {
		await db?.destroy();
		db = await openStore(location);
	},
	write: (key: string, value: unknown) => writeSetting(db, key, value),
	shop: (step: keyof Shop, ...args: unknown[]): Promise<any> => (shop[step] as any)(...args),
	wake: (handoffId: string) => wakeIfReady(db, handoffId, NOW),
	/** Begins a transaction with these statements, and leaves it open. */
	async leaveOpen(...statements: string[]) {
		const transaction = await db.startTransaction().execute();
		for (const statement of statements) await sql.raw(statement).execute(transaction);
	},
};

process.on('message', ({ task, args }: { task: keyof typeof TASKS; args: unknown[] }) => {
	(TASKS[task] as (...args: unknown[]) => Promise<unknown>)(...args).then(
		(result) => process.send!({ result }),
		(error: Error) => process.send!({ error: String(error) }),
	);
});
process.on('disconnect', () => process.exit());
process.send!({});
