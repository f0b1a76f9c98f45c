import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { CHECKOUT } from './cache';
import type { N8nClient, SavedWorkflow } from './client';
import { run } from './programs';

/** Runs `holdpoint backtest` against a running n8n's public API, and gives the report's path. */
export async function backtestOf(
	client: N8nClient,
	workflow: SavedWorkflow,
	folder: string,
): Promise<string> {
	const [file, report] = [path.join(folder, 'workflow.json'), path.join(folder, 'backtest.html')];
	writeFileSync(file, JSON.stringify(workflow));
	const wanted = { label: `Backtest ${Date.now()}`, scopes: ['execution:list'], expiresAt: null };
	const key = await client.rest<{ id: string; rawApiKey: string }>('POST', '/api-keys', wanted);
	const command = ['--import', 'tsx', 'cli/holdpoint.ts', 'backtest', file];
	try {
		await run(process.execPath, [...command, '--executions', client.url, '--out', report], {
			cwd: CHECKOUT,
			env: { ...process.env, N8N_API_KEY: key.rawApiKey },
		});
	} finally {
		await client.rest('DELETE', `/api-keys/${key.id}`);
	}
	return report;
}
