// `npm run bench -- [--json] [row …]`. The method is in docs/speed.md.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { runCommand } from '../host/command';
import { type Comparison, type Row, timed } from './comparison';
import { asJson, describeComparison } from './report';
import { batch } from './rows/batch';
import { choices } from './rows/choices';
import { decide } from './rows/decide';
import { growth } from './rows/growth';
import { message } from './rows/message';
import { rush } from './rows/rush';
import { sizes } from './rows/sizes';
import { stall } from './rows/stall';
import { startUp } from './rows/start-up';

const ROWS = new Map<string, Row>([
	['decide', decide],
	['choices', choices],
	['batch', batch],
	['stall', stall],
	['message', message],
	['rush', rush],
	['growth', growth],
	['sizes', sizes],
	['start-up', startUp],
]);

const load = (): string => `load average ${os.loadavg()[0]?.toFixed(1)}`;

runCommand(async () => {
	const { values, positionals } = parseArgs({
		options: { json: { type: 'boolean' } },
		allowPositionals: true,
	});
	const unknown = positionals.find((name) => !ROWS.has(name));
	if (unknown !== undefined) {
		throw new Error(`There is no row "${unknown}". The rows are ${[...ROWS.keys()].join(', ')}.`);
	}
	// Exiting, unlike dying of the signal, stops the servers and removes the temporary folders.
	for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

	const say = values.json ? console.error : console.log;
	const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
	say(`${cores}, ${Math.round(os.totalmem() / 2 ** 30)} GB, Node.js ${process.version}, ${load()}`);

	const all: Comparison[] = [];
	for (const [name, row] of ROWS) {
		if (positionals.length > 0 && !positionals.includes(name)) continue;
		console.error(`\nMeasuring "${name}"…`);
		const [ms, comparisons] = await timed(row);
		for (const comparison of comparisons) say(describeComparison(comparison));
		console.error(`That took ${Math.round(ms / 1000)} s; ${load()}.`);
		all.push(...comparisons);
	}
	if (values.json) console.log(asJson(all));
});
