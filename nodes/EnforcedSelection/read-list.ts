import { LRUCache } from 'lru-cache';
import type { IExecuteFunctions } from 'n8n-workflow';
import { type ColumnOptions, headersFor } from '../../lib/checks/choices/columns';
import { type ChoiceList, choicesFromGrid } from '../../lib/checks/choices/parse';
import { readTypedList } from '../../lib/checks/choices/typed-list';
import { MAX_CACHED_TABLES } from '../../lib/sources/tables/limits';
import { type Loaded, tableLoader, type TableReading } from '../shared/table-source/load';
import { locatorText } from '../shared/table-source/sheet-address';

/** Nodes with the same columns share a reading, and so a cached sheet is parsed once. */
const readings = new LRUCache<string, TableReading<ChoiceList>>({ max: MAX_CACHED_TABLES });

function readingFor(options: ColumnOptions): TableReading<ChoiceList> {
	const key = JSON.stringify(options);
	const reading = readings.get(key) ?? {
		columns: headersFor(options),
		parse: (grid) => choicesFromGrid(grid, options),
		readTyped: readTypedList,
	};
	readings.set(key, reading);
	return reading;
}

export function listLoader(
	context: IExecuteFunctions,
): (itemIndex: number) => Promise<Loaded<ChoiceList>> {
	const header = (name: string): string | undefined =>
		locatorText(context.getNodeParameter(name, 0, null));
	const columns = {
		value: header('valueColumn'),
		description: header('options.descriptionColumn'),
		aliases: header('options.aliasesColumn'),
		enabled: header('options.enabledColumn'),
		segments: header('options.segmentsColumn'),
	};
	const hasHeader = context.getNodeParameter('options.hasHeader', 0, true) !== false;
	return tableLoader(context, readingFor({ columns, hasHeader }));
}
