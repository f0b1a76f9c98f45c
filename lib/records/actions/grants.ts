// A grant is a person's approval of one exact call. Whichever route acts on it first spends it.
import type { CompiledQuery } from 'kysely';
import type { Charge, Proposal } from '../../core/types/proposal';
import { parsePath, readPath } from '../../core/values/field-path';
import { fingerprint } from '../../core/values/fingerprint';
import type { Fields } from '../../core/values/json';
import { preparedRows } from '../../store/prepared';
import { atomically, type Store } from '../../store/store';
import { addToCounters, giveBack } from './budgets';
import { claimKey, doubtKeys } from './idempotency';

/** What a grant's row keeps: what it uses up, and what the person vouched for. */
type Terms = Charge & Pick<Proposal, 'doubts'>;

export interface NewGrant {
	caseId: string;
	scope: string;
	conversationId?: string | null;
	proposal: Proposal;
	/** As checkApproval returned them. */
	args: Fields;
	expiresAt: number;
}

export function callKeyOf(
	{ action, party }: Pick<Proposal, 'action' | 'party'>,
	args: Fields,
	conversationId: string | null | undefined,
): string {
	return fingerprint([action, args, conversationId ?? null, party ?? null]);
}

/** A case has one grant: issuing it again changes nothing, and never renews a spent one. */
export function grantInsert(db: Store, grant: NewGrant, now: number): CompiledQuery {
	const { caseId, scope, conversationId, proposal, args } = grant;
	const charge: Terms = { counters: [], ...proposal.charge, doubts: proposal.doubts };
	const amount = proposal.amountField && readPath(args, parsePath(proposal.amountField));
	if (typeof amount === 'number') charge.amount = amount;
	return db
		.insertInto('grants')
		.values({
			caseId,
			scope,
			callKey: callKeyOf(proposal, args, conversationId),
			charge: JSON.stringify(charge),
			issuedAt: now,
			expiresAt: grant.expiresAt,
			spentAt: null,
		})
		.onConflict((conflict) => conflict.column('caseId').doNothing())
		.compile();
}

async function markSpent(db: Store, caseId: string, now: number): Promise<Charge | undefined> {
	const grant = await db
		.updateTable('grants')
		.set({ spentAt: now })
		.where('caseId', '=', caseId)
		.where('spentAt', 'is', null)
		.where('expiresAt', '>', now)
		.returning('charge')
		.executeTakeFirst();
	return grant && (JSON.parse(grant.charge) as Charge);
}

/** False, with nothing counted, if its key is already spent. */
async function takeCharge(
	db: Store,
	{ once, counters, amount }: Charge,
	now: number,
	executionId?: string,
): Promise<boolean> {
	if (once && !(await claimKey(db, once, now, executionId))) return false;
	await addToCounters(db, counters, amount ?? 0, now);
	return true;
}

/** True once, for the route that may now run the approved action. An approval may exceed a budget. */
export function spendGrantOfCase(
	db: Store,
	caseId: string,
	now: number,
	executionId?: string,
): Promise<boolean> {
	return atomically(db, async (transaction) => {
		const charge = await markSpent(transaction, caseId, now);
		return !!charge && (await takeCharge(transaction, charge, now, executionId));
	});
}

const unspentGrants = preparedRows((db, { scope, now }: { scope: string; now: number }) =>
	db
		.selectFrom('grants')
		.select(['callKey', 'caseId'])
		.where('scope', '=', scope)
		.where('spentAt', 'is', null)
		.where('expiresAt', '>', now)
		.orderBy('expiresAt')
		.orderBy('caseId'),
);

/** The cases with a grant still to spend, by the call that each covers. */
export async function openGrants(
	db: Store,
	scope: string,
	now: number,
): Promise<Map<string, string[]>> {
	const rows = await unspentGrants(db, { scope, now });
	const cases = new Map<string, string[]>();
	for (const { callKey, caseId } of rows)
		cases.set(callKey, [...(cases.get(callKey) ?? []), caseId]);
	return cases;
}

async function vouchesFor(db: Store, caseId: string, doubts: readonly string[]): Promise<boolean> {
	const grant = await db
		.selectFrom('grants')
		.select('charge')
		.where('caseId', '=', caseId)
		.executeTakeFirst();
	const seen = grant && (JSON.parse(grant.charge) as Terms).doubts;
	return doubts.every((doubt) => seen?.includes(doubt));
}

/**
 * Spends one of these cases' grants for a call that came back to a guard, and names the case. The
 * guard charges the call itself, and claims `ownKey`.
 */
export async function takeGrant(
	transaction: Store,
	caseIds: readonly string[],
	ownKey: string | undefined,
	doubts: readonly string[],
	now: number,
): Promise<string | undefined> {
	for (const caseId of caseIds) {
		if (doubts.length > 0 && !(await vouchesFor(transaction, caseId, doubts))) continue;
		const charge = await markSpent(transaction, caseId, now);
		if (!charge) continue;
		if (!charge.once || charge.once === ownKey || (await claimKey(transaction, charge.once, now)))
			return caseId;
	}
	return undefined;
}

async function spentGrantOf(db: Store, caseId: string): Promise<[Charge, number] | undefined> {
	const grants = db.selectFrom('grants').select(['charge', 'spentAt']).where('caseId', '=', caseId);
	const { charge, spentAt } = (await grants.executeTakeFirst()) ?? {};
	return charge && spentAt ? [JSON.parse(charge) as Charge, spentAt] : undefined;
}

/** For an approved action that failed, and may have acted even so. */
export async function doubtGrant(db: Store, caseId: string): Promise<void> {
	const [charge] = (await spentGrantOf(db, caseId)) ?? [];
	if (charge) await doubtKeys(db, [charge]);
}

/** Frees the key and the budget of an approved action that did not act. The grant stays spent. */
export async function giveGrantBack(db: Store, caseId: string): Promise<void> {
	const spent = await spentGrantOf(db, caseId);
	if (spent) await giveBack(db, ...spent);
}

/** Takes them again, for another try of the same write. False if a new request has the key by now. */
export function chargeGrantAgain(
	db: Store,
	caseId: string,
	now: number,
	executionId?: string,
): Promise<boolean> {
	return atomically(db, async (transaction) => {
		const [charge] = (await spentGrantOf(transaction, caseId)) ?? [];
		if (!charge || !(await takeCharge(transaction, charge, now, executionId))) return false;
		await transaction
			.updateTable('grants')
			.set({ spentAt: now })
			.where('caseId', '=', caseId)
			.execute();
		return true;
	});
}
