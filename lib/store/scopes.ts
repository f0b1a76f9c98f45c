// The one filter by which every query of the desk is kept to the scopes that a visitor may see.
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { realScopeOf, testScopeOf } from '../core/types/test-scope';

/** Absent for all of them. A scope's test runs go with it. */
export type Scopes = readonly string[] | undefined;

export function isInScopes(scopes: Scopes, scope: string): boolean {
	return scopes?.includes(realScopeOf(scope)) ?? true;
}

/** A `where` for any table with a scope. Name the column where a join makes it ambiguous. */
export function inScopes(
	scopes: Scopes,
	column = 'scope',
): <Db, Table extends keyof Db>(
	where: ExpressionBuilder<Db, Table>,
) => ExpressionWrapper<Db, Table, SqlBool> {
	return (where) => {
		if (!scopes) return where.and([]);
		const allowed = [...scopes, ...scopes.map(testScopeOf)];
		return allowed.length === 0 ? where.or([]) : where(column as never, 'in', allowed as never);
	};
}
