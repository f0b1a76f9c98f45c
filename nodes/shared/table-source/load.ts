import { LRUCache } from 'lru-cache';
import type { IBinaryData, IExecuteFunctions, ISupplyDataFunctions } from 'n8n-workflow';
import { SettingsError } from '../../../lib/core/errors';
import type { Language } from '../../../lib/core/language';
import { MINUTE_MS } from '../../../lib/core/time/units';
import { fingerprint } from '../../../lib/core/values/fingerprint';
import { type Fields, isFields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import { type Copy, GridCache } from '../../../lib/sources/tables/cache';
import { readGrid } from '../../../lib/sources/tables/file';
import type { Grid } from '../../../lib/sources/tables/grid';
import type { Columns } from '../../../lib/sources/tables/header';
import { gridOfItems } from '../../../lib/sources/tables/items';
import * as limits from '../../../lib/sources/tables/limits';
import { TableError } from '../../../lib/sources/tables/table-error';
import { parameterReader } from '../engine/parameters';
import { readAccount } from './credentials';
import { locatorText, sheetAddress } from './sheet-address';

type Context = IExecuteFunctions | ISupplyDataFunctions;
type Source = (itemIndex: number) => Promise<Copy>;

/** How a node turns a table into what it needs. Keep one per module: results are cached by it. */
export interface TableReading<Result> {
	columns: Columns;
	parse(grid: Grid): Result;
	/** For a typed list that is more than CSV. */
	readTyped?(list: unknown): Promise<Grid>;
}

export interface Loaded<Result> {
	value: Result;
	/** Present when this is the last good copy. */
	warning?: (language: Language) => string;
}

const sheets = new GridCache(() => performance.now());
const parsed = new WeakMap<Grid, WeakMap<object, Promise<unknown>>>();

/** Runs `make` once per key, so that every item of a run sees the same table, or the same failure. */
function oncePerKey(): (key: string, make: () => Promise<Copy>) => Promise<Copy> {
	const copies = new LRUCache<string, Promise<Copy>>({ max: limits.MAX_CACHED_TABLES });
	return (key, make) => {
		const copy = copies.get(key) ?? make();
		copies.set(key, copy);
		return copy;
	};
}

function duration(context: Context, option: string, fallback: number, max = Infinity): number {
	const value: unknown = context.getNodeParameter(`options.${option}`, 0, fallback);
	if (typeof value === 'number' && value >= 0) return Math.min(value, max);
	throw new SettingsError(`The sheet option "${option}" must be a number, 0 or more.`);
}

function googleSheets(context: Context): Source {
	const [document, tab] = [parameterReader(context, 'document'), parameterReader(context, 'tab')];
	const freshness = {
		cacheMs: duration(context, 'cacheSeconds', limits.DEFAULT_CACHE_SECONDS) * 1000,
		lastGoodMs: duration(context, 'lastGoodMinutes', limits.DEFAULT_LAST_GOOD_MINUTES) * MINUTE_MS,
	};
	const timeoutSeconds =
		duration(context, 'sheetTimeoutSeconds', 0, limits.MAX_TIMEOUT_SECONDS) ||
		limits.DEFAULT_TIMEOUT_SECONDS;
	const typedTab = locatorText(context.getNode().parameters.tab);
	const once = oncePerKey();
	return async (itemIndex) => {
		const picked = tab(itemIndex);
		// Reading the first tab in its place could allow what the intended one forbids.
		if (typedTab && !locatorText(picked)) throw new TableError((say) => say.noTabGiven());
		const address = sheetAddress(document(itemIndex), picked);
		return await once(JSON.stringify(address), async () => {
			const account = await readAccount(
				context,
				context.getNodeParameter('authentication', 0, null),
			);
			const load = async (): Promise<Grid> => {
				const { loadSheet } = await import('../../../lib/sources/tables/google/sheets.js');
				return await loadSheet(account, address, timeoutSeconds * 1000);
			};
			// The account is in the key, so nobody gets a sheet that only another credential may read.
			return await sheets.get(fingerprint([account, address]), load, freshness);
		});
	};
}

function file(context: Context, columns: Columns): Source {
	const [field, tabName] = [
		parameterReader(context, 'binaryField'),
		parameterReader(context, 'fileTab'),
	];
	let last: { bytes: Buffer; tab?: string; grid: Promise<Grid> } | undefined;
	return async (itemIndex) => {
		const given = field(itemIndex);
		const name = readText(given) ?? '';
		const binary = isFields(given) ? given : context.getInputData()[itemIndex]?.binary?.[name];
		if (!isFields(binary)) throw new TableError((say) => say.noFile(name));
		if (Number(binary.bytes) > limits.MAX_BYTES) {
			throw new TableError((say) => say.tooManyBytes(limits.MAX_BYTES));
		}
		const bytes = await context.helpers.getBinaryDataBuffer(itemIndex, binary as IBinaryData);
		const tab = readText(tabName(itemIndex));
		if (!last || last.tab !== tab || !last.bytes.equals(bytes)) {
			last = { bytes, tab, grid: readGrid(bytes, { columns, tab }) };
		}
		return { grid: await last.grid };
	};
}

function otherNode(context: Context): Source {
	const nodeName = parameterReader(context, 'sourceNode');
	const once = oncePerKey();
	const read = (name: string): Copy => {
		// n8n describes a node only as another's parent. This also works from a sub-node.
		const [next] = context.getChildNodes(name);
		const node = next && context.getParentNodes(next.name).find((one) => one.name === name);
		if (!node) {
			throw new SettingsError(
				`No node called "${name}" comes before this one. Under Node Name, type its name as the canvas shows it.`,
			);
		}
		type Output = { isExecuted: boolean; all(): { json: Fields }[] };
		const output = (context.getWorkflowDataProxy(0).$ as (name: string) => Output)(name);
		// A disabled node passes its input on, and the customer's message would become the table.
		if (node.disabled || !output.isExecuted) throw new TableError((say) => say.nodeNotRun(name));
		return { grid: gridOfItems(output.all().map((item) => item.json)) };
	};
	return (itemIndex) => {
		const name = readText(nodeName(itemIndex)) ?? '';
		return once(name, () => Promise.resolve(name).then(read));
	};
}

function typed(context: Context, reading: TableReading<unknown>): Source {
	const list = parameterReader(context, 'list');
	const once = oncePerKey();
	const read = async (given: unknown): Promise<Grid> => {
		if (Array.isArray(given) && given.every(isFields)) return gridOfItems(given);
		if (reading.readTyped) return await reading.readTyped(given);
		return await readGrid(readText(given) ?? '', { columns: reading.columns });
	};
	return (itemIndex) => {
		const given = list(itemIndex);
		const key = typeof given === 'string' ? given : JSON.stringify(given);
		return once(key, async () => ({ grid: await read(given) }));
	};
}

function sourceFor(context: Context, reading: TableReading<unknown>): Source {
	const source = readText(context.getNodeParameter('source', 0));
	if (source === 'googleSheets') return googleSheets(context);
	if (source === 'file') return file(context, reading.columns);
	if (source === 'node') return otherNode(context);
	if (source === 'typed') return typed(context, reading);
	throw new SettingsError(`"${source}" is not a source. Pick one from the list.`);
}

/**
 * Loads the table that the node's form names, for item after item. It throws a TableError when the
 * table cannot be had or understood, and a SettingsError when the form is at fault.
 */
export function tableLoader<Result>(
	context: Context,
	reading: TableReading<Result>,
): (itemIndex: number) => Promise<Loaded<Result>> {
	const source = sourceFor(context, reading);
	return async (itemIndex) => {
		const { grid, warning } = await source(itemIndex);
		const results = parsed.get(grid) ?? new WeakMap<object, Promise<unknown>>();
		const result = results.get(reading) ?? Promise.resolve(grid).then((it) => reading.parse(it));
		parsed.set(grid, results.set(reading, result));
		return { value: (await result) as Result, warning };
	};
}
