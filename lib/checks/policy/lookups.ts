// The records that a guard fetches by itself before it judges a call.
import type { Fields } from '../../core/values/json';
import { readPlainField, type Scene } from './field';
import { isPresent } from './operators/as-sent';
import type { ActionCall, Policy } from './policy';

export interface LookupCall {
	/** The result becomes `facts[fact]`. */
	fact: string;
	tool: string;
	args: Fields;
}

/**
 * A lookup that lacks one of its arguments is left out, since a search by nothing may return
 * anyone's record. Its record is then missing, which stops the call.
 */
export function lookupsFor(
	policy: Policy,
	{ action, args, facts, segment }: ActionCall,
): LookupCall[] {
	const scene: Scene = { action, args, facts, segment, now: 0 };
	return (policy.actions.get(action)?.lookups ?? []).flatMap((lookup) => {
		const values = lookup.args.map(
			([name, source]) => [name, readPlainField(source, scene)] as const,
		);
		const isComplete = values.every(([, value]) => isPresent(value));
		return isComplete
			? [{ fact: lookup.fact, tool: lookup.tool, args: Object.fromEntries(values) }]
			: [];
	});
}

/** The call's facts with what its lookups returned. One that returned nothing leaves its fact empty. */
export function factsWithRecords(
	policy: Policy,
	call: ActionCall,
	records: ReadonlyMap<string, unknown>,
): Fields {
	const lookups = policy.actions.get(call.action)?.lookups ?? [];
	return {
		...call.facts,
		...Object.fromEntries(lookups.map(({ fact }) => [fact, records.get(fact)])),
	};
}
