// `npm start`: a real n8n with the package and the examples, a tour, and where to look next.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, styleText } from 'node:util';
import type { INode } from 'n8n-workflow';
import { backtestOf } from '../host/backtest';
import { cacheFolder, CHECKOUT, tryLock } from '../host/cache';
import { chatUrl } from '../host/chat';
import { OWNER } from '../host/client';
import { runCommand } from '../host/command';
import { installedN8n, installPackage } from '../host/install';
import { N8n } from '../host/n8n';
import { freePort } from '../host/ports';
import { exampleNames, readExample } from '../host/workflow';
import { REVIEWERS, StandIns } from '../stand-ins/stand-ins';
import { type ImportedExample, Importer } from './importer';
import { Phone } from './phone';
import { playTour, readTour } from './play-tour';
import { showProgress } from './progress';
import { readRealModel } from './real-model';
import { stockShop } from './shop';
import { DemoState, digestOf } from './state';

const USUAL_PORTS = {
	n8n: 5678,
	mailbox: 8025,
	slack: 8026,
	recorder: 8027,
	sheets: 8028,
	model: 8029,
	smtp: 8030,
	evolution: 8031,
	chatwoot: 8032,
	phone: 8033,
};

const isInbox = ({ type }: INode): boolean => type.endsWith('.reviewInbox');

/** The ports of the last start where they are free, because links in stored cases name them. */
async function choosePorts(state: DemoState): Promise<typeof USUAL_PORTS> {
	for (const [name, usual] of Object.entries(USUAL_PORTS)) {
		state.ports[name] = await freePort(state.ports[name] ?? usual);
	}
	return state.ports as typeof USUAL_PORTS;
}

async function importExamples(
	importer: Importer,
): Promise<[Map<string, ImportedExample>, string[]]> {
	const examples = new Map<string, ImportedExample>();
	const problems: string[] = [];
	// The inbox goes first, so that the others' cases can link to it.
	const rank = (name: string): number => (readExample(name).nodes.some(isInbox) ? 0 : 1);
	for (const name of exampleNames().sort((a, b) => rank(a) - rank(b))) {
		await importer.import(name).then(
			(imported) => examples.set(name, imported),
			(error: Error) => problems.push(`examples/${name}.json: ${error.message}`),
		);
	}
	return [examples, problems];
}

function showAddresses(
	n8n: N8n,
	standIns: StandIns,
	examples: Map<string, ImportedExample>,
	[first, ...last]: string[][],
): void {
	const inboxes = [...examples.values()].flatMap(({ workflow }) =>
		workflow.saved.nodes.filter(isInbox).flatMap(({ name }) => [
			['Review inbox', `${workflow.webhookUrl(name)}/inbox`],
			['  name', REVIEWERS[0].name],
			['  password', REVIEWERS[0].password],
		]),
	);
	const rows = [
		first ?? [],
		['n8n editor', n8n.url],
		['  email', OWNER.email],
		['  password', OWNER.password],
		...inboxes,
		['Mailbox', standIns.mailbox.url],
		['Slack stand-in', standIns.slack.url],
		['Shop stand-in', standIns.recorder.url],
		['Data and log', n8n.userFolder],
		...last,
	];
	console.log(`\n${rows.map(([label = '', value]) => `  ${label.padEnd(16)}${value}`).join('\n')}`);
}

/** Where there is no desktop, the printed address has to do. */
function openInBrowser(url: string): void {
	const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
	spawn(opener, [url], { stdio: 'ignore', detached: true })
		.on('error', () => {})
		.unref();
}

/** On Ctrl-C, stops n8n before leaving. Returns whether that has begun. */
function stopOnSignal(n8n: N8n, isDone: () => boolean): () => boolean {
	let isStopping = false;
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
		process.on(signal, () => {
			if (isStopping) return;
			isStopping = true;
			console.log('\nStopping n8n…');
			// The tour fails as n8n goes away, which is no news to whoever stopped it.
			console.log = console.error = () => {};
			void n8n.stop().then(() => process.exit(isDone() ? 0 : 128 + constants.signals[signal]));
		});
	}
	return () => isStopping;
}

runCommand(async () => {
	const { values: flags } = parseArgs({
		options: { once: { type: 'boolean' }, 'no-tour': { type: 'boolean' } },
	});
	const realModel = readRealModel(process.env);
	const userFolder = path.resolve(
		process.env.HOLDPOINT_DEMO_FOLDER || path.join(cacheFolder(), `demo-${digestOf(CHECKOUT)}`),
	);
	const unlock = tryLock(path.join(userFolder, 'demo.lock'));
	if (!unlock) throw new Error('The demo is already running. Stop it with Ctrl-C in its terminal.');
	process.once('exit', unlock);

	await installedN8n(showProgress);
	await installPackage(userFolder, showProgress);
	const state = new DemoState(userFolder);
	const ports = await choosePorts(state);
	const standIns = await StandIns.start(ports);
	stockShop(standIns.recorder);
	const phone = await new Phone(standIns.evolution).listen(ports.phone);
	const n8n = await N8n.prepare({ userFolder, port: ports.n8n, withPackage: false });
	let isServing = false;
	const isStopping = stopOnSignal(n8n, () => isServing);
	await showProgress('Starting n8n', () => n8n.start());
	const importer = new Importer(n8n.client, standIns, state, realModel);
	const [examples, problems] = await showProgress('Publishing the examples', () =>
		importExamples(importer),
	);
	for (const problem of problems) console.log(`${styleText('red', '✗')} ${problem}`);
	for (const provider of ['evolution', 'chatwoot'] as const) {
		standIns[provider].webhookUrl = examples.get(`whatsapp-${provider}`)?.workflow.webhookUrl();
	}

	console.log(
		realModel
			? `\nThe agents use the model at ${new URL(realModel.url).host}.`
			: '\nThe agents use a SCRIPTED model: its replies are canned. n8n and the guards are real.\n' +
					'For a real one, set HOLDPOINT_MODEL_URL, HOLDPOINT_MODEL_KEY and HOLDPOINT_MODEL_NAME.',
	);
	const steps = flags['no-tour'] ? [] : await readTour();
	const failures = problems.length + (await playTour(steps, examples, standIns, !realModel));
	if (failures) console.log(`\n${failures} went wrong. n8n's log is ${n8n.logFile}`);
	const chat = examples.get('chat-agent')?.workflow;
	const report =
		chat &&
		steps.length > 0 &&
		failures === 0 &&
		(await showProgress('Backtesting the chat', () =>
			backtestOf(n8n.client, chat.saved, userFolder),
		));
	showAddresses(n8n, standIns, examples, [
		['Chat', chat ? chatUrl(chat) : 'not published'],
		['WhatsApp phone', phone.url],
		...(report ? [['Backtest', pathToFileURL(report).href]] : []),
	]);

	if (flags.once) {
		await n8n.stop();
		console.log('\nStopped, as --once asks. `npm start` keeps these running.');
		if (!isStopping()) process.exit(failures ? 1 : 0);
		return;
	}
	isServing = true;
	if (chat && process.stdout.isTTY) openInBrowser(chatUrl(chat));
	console.log('\nPress Ctrl-C to stop. Your edits and data are kept for the next start.');
	await n8n.process.ended;
	if (!isStopping()) throw new Error(`n8n has stopped. Its log is ${n8n.logFile}`);
});
