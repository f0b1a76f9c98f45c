// Whose budget a call is counted against, and in which period.
import { dayOf } from '../../core/time/day';
import type { Counter } from '../../core/types/proposal';
import { readPlainField, type Scene } from './field';
import { identityKey } from './operators/identity';
import type { Action } from './policy';

export function holderOf(
	action: Action,
	per: string,
	spender: Scene & { conversationId?: string; customerId?: string },
): string | undefined {
	const field = action.budgetFields.get(per);
	if (field) return identityKey(readPlainField(field, spender));
	if (per === 'day') return 'all';
	return per === 'customer' ? spender.customerId : spender.conversationId;
}

/** Stored as "2027-3-9" or "2027-3". */
export function periodOf({ resets, timeZone }: Omit<Counter, 'key'>, now: number): string {
	if (!resets) return '';
	const parts = dayOf(now, timeZone).split('-').map(Number);
	return parts.slice(0, resets === 'daily' ? 3 : 2).join('-');
}
