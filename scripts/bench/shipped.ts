// The code that users get. The sources as tsx runs them are compiled differently.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installPackage, PACKAGE_NAME } from '../host/install';

let installing: Promise<string> | undefined;

/** It is removed when the process ends. */
export function temporaryFolder(): string {
	const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-bench-'));
	process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
	return folder;
}

export function packageFolderIn(userFolder: string): string {
	return path.join(userFolder, '.n8n', 'nodes', 'node_modules', PACKAGE_NAME);
}

async function install(): Promise<string> {
	const folder = temporaryFolder();
	await installPackage(folder);
	return packageFolderIn(folder);
}

/** Loads a file of lib/, such as `checks/policy/decide`, from the packed package. */
export async function shipped<Module>(file: string): Promise<Module> {
	const folder = await (installing ??= install());
	return createRequire(__filename)(path.join(folder, 'dist', 'lib', `${file}.js`)) as Module;
}
