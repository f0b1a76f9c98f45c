// Behind `npm start`, `npm test` and the other long commands: gets Node.js 24 and the
// dependencies, then hands over to TypeScript. It must run on an old Node.js, with nothing installed.
import { spawn, spawnSync } from 'child_process';
import fs from 'fs';
import os from 'os';
import path from 'path';
import { fileURLToPath } from 'url';

const NODE_MAJOR = 24;
const ENTRIES = {
	start: 'scripts/demo/main.ts',
	test: 'scripts/test.ts',
	eval: 'scripts/eval/main.ts',
	bench: 'scripts/bench/main.ts',
	soak: 'scripts/soak/main.ts',
};

const checkout = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');
const env = { ...process.env };

function fail(message) {
	console.error(message);
	process.exit(1);
}

/** The same folder as in scripts/host/cache.ts. */
function cacheFolder() {
	if (env.HOLDPOINT_CACHE) return path.resolve(env.HOLDPOINT_CACHE);
	return path.join(env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'holdpoint');
}

function isWantedNode(file) {
	const { stdout } = spawnSync(file, ['--version'], { encoding: 'utf8' });
	return (stdout || '').startsWith(`v${NODE_MAJOR}.`);
}

/** A conda folder cannot be moved, so a link marks the finished one. Of two runs, the first wins. */
function fetchNode(link) {
	if (spawnSync('micromamba', ['--version']).error) {
		fail(
			`n8n needs Node.js ${NODE_MAJOR}, and this is ${process.version}. Install it from ` +
				`https://nodejs.org or with "nvm install ${NODE_MAJOR}", or install micromamba ` +
				'and it will be fetched for you. Then run this command again.',
		);
	}
	console.error(`Fetching Node.js ${NODE_MAJOR} from conda-forge (once)…`);
	fs.mkdirSync(path.dirname(link), { recursive: true });
	const prefix = `${link}-${Date.now()}-${process.pid}`;
	const channel = ['--override-channels', '--channel', 'conda-forge'];
	const args = [
		'create',
		'--yes',
		'--quiet',
		'--prefix',
		prefix,
		...channel,
		`nodejs=${NODE_MAJOR}`,
	];
	if (spawnSync('micromamba', args, { stdio: ['ignore', 2, 2] }).status !== 0) {
		fail(`micromamba could not fetch Node.js ${NODE_MAJOR}. Install it from https://nodejs.org.`);
	}
	if (isWantedNode(path.join(link, 'bin', 'node'))) return;
	fs.rmSync(link, { recursive: true, force: true });
	fs.symlinkSync(prefix, link);
}

function findNode() {
	const onPath = (env.PATH || '').split(path.delimiter).map((folder) => path.join(folder, 'node'));
	const found = [process.execPath, ...onPath].find(isWantedNode);
	if (found) return found;

	const link = path.join(cacheFolder(), `node-${NODE_MAJOR}`);
	if (!isWantedNode(path.join(link, 'bin', 'node'))) fetchNode(link);
	// conda-forge's headers lack uv.h. n8n's SQLite driver uses N-API, so any Node's will do.
	const ownPrefix = path.resolve(process.execPath, '../..');
	if (!env.npm_config_nodedir && fs.existsSync(path.join(ownPrefix, 'include/node/uv.h'))) {
		env.npm_config_nodedir = ownPrefix;
	}
	return path.join(link, 'bin', 'node');
}

/** npm writes its own list into node_modules last, so an install that was cut short has none. */
function dependenciesAreCurrent() {
	const modules = path.join(checkout, 'node_modules');
	const installedList = path.join(modules, '.package-lock.json');
	// A link means that they are shared with another checkout, and not ours to replace.
	if (fs.existsSync(modules) && fs.lstatSync(modules).isSymbolicLink()) return true;
	if (!fs.existsSync(installedList)) return false;
	const packagesIn = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).packages;
	const installed = packagesIn(installedList);
	return Object.entries(packagesIn(path.join(checkout, 'package-lock.json'))).every(
		([name, wanted]) =>
			installed[name] ? installed[name].version === wanted.version : !name || wanted.optional,
	);
}

const [command, ...args] = process.argv.slice(2);
if (!Object.keys(ENTRIES).includes(command)) {
	fail(`Usage: node scripts/bootstrap.mjs ${Object.keys(ENTRIES).join('|')}`);
}
if (process.platform === 'win32') fail('These scripts need Linux or macOS. On Windows, use WSL.');

const node = findNode();
env.PATH = [path.dirname(node), path.join(checkout, 'node_modules/.bin'), env.PATH].join(
	path.delimiter,
);

if (!dependenciesAreCurrent()) {
	console.error('Installing the development tools…');
	const flags = [
		'--include=dev',
		'--ignore-scripts',
		'--no-audit',
		'--no-fund',
		'--loglevel=error',
	];
	const install = spawnSync('npm', ['ci', ...flags], {
		cwd: checkout,
		env,
		stdio: ['ignore', 2, 2],
	});
	if (install.status !== 0) fail('"npm ci" failed. Its messages are above.');
}

const child = spawn(node, ['--import', 'tsx', ENTRIES[command], ...args], {
	cwd: checkout,
	env,
	stdio: 'inherit',
});
// The child has servers to stop, so this process stays until it has ended.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code === null ? 1 : code));
