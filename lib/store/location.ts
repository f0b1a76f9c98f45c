import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { messageOf, StoreError } from '../core/errors';

const DEFAULT_POOL_SIZE = 10;

interface PostgresLocation {
	kind: 'postgres';
	url: string;
	poolSize?: number;
}

export type StoreLocation = { kind: 'sqlite'; file: string } | PostgresLocation;

export function sqliteFileOf(env: NodeJS.ProcessEnv): string {
	return path.join(env.N8N_USER_FOLDER || homedir(), '.n8n', 'holdpoint', 'store.sqlite');
}

export function poolSizeOf(location: { poolSize?: number }): number {
	return location.poolSize ?? DEFAULT_POOL_SIZE;
}

/** No message quotes the URL, which holds a password. */
export function postgresAt(url: string, name = 'The database URL'): PostgresLocation {
	if (!/^postgres(ql)?:\/\//.test(url)) {
		throw new StoreError(`${name} must start with postgres:// or postgresql://.`);
	}
	// The host may be left out, for a Unix socket.
	if (!URL.canParse(url.replace('@/', '@host/'))) {
		throw new StoreError(
			`${name} is not a valid URL. In a password, write / as %2F, # as %23 and ? as %3F.`,
		);
	}
	return { kind: 'postgres', url };
}

/** Like n8n's own settings, each may be in a file that `<name>_FILE` names. */
function readVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
	const file = env[`${name}_FILE`];
	if (env[name] || !file) return env[name]?.trim();
	try {
		return readFileSync(file, 'utf8').trim();
	} catch (cause) {
		throw new StoreError(`${name}_FILE cannot be read: ${messageOf(cause)}`, { cause });
	}
}

/** Where the n8n process with this environment and command line keeps its store. */
export function locateStore(env: NodeJS.ProcessEnv, argv: readonly string[] = []): StoreLocation {
	const url = readVariable(env, 'HOLDPOINT_DATABASE_URL');
	if (!url) {
		// `n8n worker` turns queue mode on by itself, whatever its environment says.
		if (readVariable(env, 'EXECUTIONS_MODE') !== 'queue' && argv[2] !== 'worker') {
			return { kind: 'sqlite', file: sqliteFileOf(env) };
		}
		throw new StoreError(
			'n8n runs in queue mode, where each worker would count by itself. Set ' +
				'HOLDPOINT_DATABASE_URL to one PostgreSQL database on the main process and every worker.',
		);
	}
	const poolSize = Number(readVariable(env, 'HOLDPOINT_DATABASE_POOL_SIZE') || DEFAULT_POOL_SIZE);
	if (!Number.isInteger(poolSize) || poolSize < 1) {
		throw new StoreError('HOLDPOINT_DATABASE_POOL_SIZE must be a whole number, 1 or more.');
	}
	return { ...postgresAt(url, 'HOLDPOINT_DATABASE_URL'), poolSize };
}
