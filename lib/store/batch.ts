import type { CompiledQuery } from 'kysely';
import { inChunks } from '../core/values/chunks';
import type { Store } from './store';

/** PostgreSQL takes 65,535 parameters in a statement, and each of ours has under 5,000. */
const STATEMENTS_PER_TRIP = 12;

/** SQLite's thread takes the list as it is. */
function forSqlite(statements: CompiledQuery[]): Pick<CompiledQuery, 'sql' | 'parameters'> {
	return {
		sql: 'batch',
		parameters: statements.map(({ sql, parameters }) => ({ sql, parameters })),
	};
}

function forPostgres(statements: CompiledQuery[]): Pick<CompiledQuery, 'sql' | 'parameters'> {
	let before = 0;
	const parts = statements.map(({ sql, parameters }, at) => {
		const shifted = sql.replace(/\$(\d+)/g, (_all, place) => `$${Number(place) + before}`);
		before += parameters.length;
		return `part${at} as (${shifted} returning 1)`;
	});
	const parameters = statements.flatMap((statement) => statement.parameters);
	// Parts that nothing reads would run last to first, and number their rows so.
	const counts = statements.map((_one, at) => `(select count(*) from part${at})`);
	return { sql: `with ${parts.join(', ')} select ${counts.join(', ')}`, parameters };
}

/**
 * Sends a few writes together: all of them hold, or none. They return nothing, and must not read or
 * change each other's rows, because PostgreSQL runs them as one statement.
 */
export async function inOneTrip(db: Store, statements: readonly CompiledQuery[]): Promise<void> {
	const join = 'takesBatches' in db.getExecutor().adapter ? forSqlite : forPostgres;
	for (const some of inChunks(statements, STATEMENTS_PER_TRIP)) {
		const [first] = some;
		if (first) await db.executeQuery(some.length === 1 ? first : { ...first, ...join(some) });
	}
}
