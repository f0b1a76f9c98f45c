// n8n tells a form nothing of the canvas, so a guard notes its tools when it runs.
import { shorten } from '../../core/text/shorten';
import type { Store } from '../../store/store';
import { MAX_LISTED_DESCRIPTION_LENGTH } from './limits';

export interface ListedTool {
	name: string;
	description: string;
}

export async function listedTools(db: Store, guard: string): Promise<ListedTool[]> {
	const row = await db
		.selectFrom('toolLists')
		.select('tools')
		.where('guard', '=', guard)
		.executeTakeFirst();
	return row ? (JSON.parse(row.tools) as ListedTool[]) : [];
}

export async function noteTools(
	db: Store,
	guard: string,
	connected: readonly ListedTool[],
	at: number,
): Promise<void> {
	const tools = JSON.stringify(
		connected.map(({ name, description }) => ({
			name,
			description: shorten(description, MAX_LISTED_DESCRIPTION_LENGTH),
		})),
	);
	if (tools === JSON.stringify(await listedTools(db, guard))) return;
	await db
		.insertInto('toolLists')
		.values({ guard, tools, at })
		.onConflict((conflict) => conflict.column('guard').doUpdateSet({ tools, at }))
		.execute();
}
