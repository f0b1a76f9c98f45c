import type { FieldPath } from '../values/field-path';
import type { Fields } from '../values/json';

/** What running an action uses up. */
export interface Charge {
	counters: Counter[];
	amount?: number;
	/** The fingerprint of its idempotency key. */
	once?: string;
}

/** A stopped call, with all that is needed to approve it later. It survives JSON. */
export interface Proposal {
	action: string;
	/** As they were judged: a readable amount is a number. */
	args: Fields;
	/** Those that the policy reads. */
	facts: Fields;
	/** The path of `args` in the item's JSON. '' is the item itself, without `holdpoint`. */
	argsField: string;
	/** The amount's path inside `args`. */
	amountField?: string;
	/** The amount's ISO code, where it is in the limit's currency. */
	currency?: string;
	policyVersion: string;
	/** Asked only because it is irreversible. */
	mandatory: boolean;
	segment?: string;
	/** A fingerprint of whom it is for, where more than the conversation tells. A grant is bound to it. */
	party?: string;
	charge?: Charge;
	/** How the idempotency key follows from the arguments, where it does. */
	keyRecipe?: KeyRecipe;
	/** What could not be confirmed when it was stopped. */
	doubts?: string[];
}

export interface KeyRecipe {
	/** Fixed text, and the paths of the arguments between it. */
	parts: (string | FieldPath)[];
	/** Arguments that go into the key in a way that cannot be repeated. */
	computedFrom: FieldPath[];
}

export interface Counter {
	key: string;
	resets?: 'daily' | 'monthly';
	timeZone: string;
}
