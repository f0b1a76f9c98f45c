// Builds the first release from this repository's history.
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { cached, CHECKOUT } from '../../../scripts/host/cache';
import { PACKAGE_NAME } from '../../../scripts/host/install';
import { run } from '../../../scripts/host/programs';

const COMMIT = '20b4d57';

/** Puts it in place of the installed package. It runs on today's dependencies. */
export async function installFirstRelease(userFolder: string) {
	const built = await cached(`release-${COMMIT}`, async (folder) => {
		await run('git', ['archive', `--output=${folder}/source.tar`, COMMIT], { cwd: CHECKOUT });
		await run('tar', ['-xf', 'source.tar'], { cwd: folder });
		symlinkSync(path.join(CHECKOUT, 'node_modules'), path.join(folder, 'node_modules'));
		await run('npm', ['run', 'build'], { cwd: folder });
	});
	const target = path.join(userFolder, '.n8n', 'nodes', 'node_modules', PACKAGE_NAME);
	for (const name of ['dist', 'package.json']) {
		rmSync(path.join(target, name), { recursive: true });
		cpSync(path.join(built, name), path.join(target, name), { recursive: true });
	}
}
