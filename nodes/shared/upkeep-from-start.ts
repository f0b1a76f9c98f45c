import { existsSync } from 'node:fs';
import path from 'node:path';
import { LoggerProxy } from 'n8n-workflow';
import { locateStore } from '../../lib/store/location';

const START_DELAY_MS = 15_000;

async function keepUpIfStored(): Promise<void> {
	const store = locateStore(process.env, process.argv);
	if (store.kind === 'postgres' || existsSync(store.file))
		(await import('./upkeep.js')).keepUp(LoggerProxy);
}

/** Starts the upkeep with n8n, so that a quiet instance is kept up too. It creates no store. */
export function keepUpFromStart(): void {
	const [, program = '', command = 'start'] = process.argv;
	if (path.basename(program) !== 'n8n' || !['start', 'worker'].includes(command)) return;
	// The first node that needs the store says what is wrong with its settings.
	setTimeout(() => void keepUpIfStored().catch(() => undefined), START_DELAY_MS).unref();
}
