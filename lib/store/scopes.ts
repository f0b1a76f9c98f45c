// The one filter by which every query of the desk is kept to the scopes that a visitor may see.
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { realScopeOf, testScopeOf } from '../core/types/test-scope';

/** Absent for all of them. A scope's test runs go with it. */
export type Scopes = readonly string[] | { except: readonly string[] } | undefined;

export function isInScopes(scopes: Scopes, scope: string): boolean {
	if (!scopes) return true;
	const real = realScopeOf(scope);
	return 'except' in scopes ? !scopes.except.includes(real) : scopes.includes(real);
}

/** A `where` for any table with a scope. Name the column where a join makes it ambiguous. */
export function inScopes(
	scopes: Scopes = { except: [] },
	column = 'scope',
): <Db, Table extends keyof Db>(
	where: ExpressionBuilder<Db, Table>,
) => ExpressionWrapper<Db, Table, SqlBool> {
	const [listed, test] =
		'except' in scopes ? ([scopes.except, 'not in'] as const) : ([scopes, 'in'] as const);
	return (where) => {
		if (listed.length === 0) return test === 'in' ? where.or([]) : where.and([]);
		return where(column as never, test, [...listed, ...listed.map(testScopeOf)] as never);
	};
}
