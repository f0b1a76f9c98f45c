import { DAY_MS } from '../../core/time/units';
import { fingerprint } from '../../core/values/fingerprint';
import { atomically, type Store } from '../../store/store';
import type { Sitting } from './sitting';

const REMEMBERED_MS = 30 * DAY_MS;

/**
 * Does what a form asks, unless this very form has been acted on: a reload or a second tap sends it
 * again, with the same `once` and the same text. What was refused may be tried again.
 */
export function once<Result>(
	{ db, form, now }: Pick<Sitting, 'db' | 'form' | 'now'>,
	work: (transaction: Store) => Promise<Result>,
	isDone: (result: Result) => boolean = () => true,
): Promise<Result | 'repeat'> {
	return atomically(db, async (transaction) => {
		if (!form?.has('once')) return await work(transaction);
		const key = fingerprint([...form]);
		const isNew = await transaction
			.insertInto('sentForms')
			.values({ key, at: now })
			.onConflict((conflict) => conflict.column('key').doNothing())
			.returning('key')
			.executeTakeFirst();
		if (!isNew) return 'repeat';
		const result = await work(transaction);
		const forgotten = transaction.deleteFrom('sentForms');
		await (
			isDone(result)
				? forgotten.where('at', '<', now - REMEMBERED_MS)
				: forgotten.where('key', '=', key)
		).execute();
		return result;
	});
}
