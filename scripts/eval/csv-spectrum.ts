import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readGrid } from '../../lib/sources/tables/file';
import { Table } from '../../lib/sources/tables/table';

async function readRecords(file: string): Promise<object[]> {
	const table = new Table(await readGrid(await readFile(file)), {});
	return table.rows.map((row) =>
		Object.fromEntries(table.others.map(({ header, position }) => [header, row.text(position)])),
	);
}

export default async function evaluateCsvSpectrum(dataFolder: string): Promise<void> {
	const folder = path.join(dataFolder, 'csv-spectrum');
	const files = (await readdir(path.join(folder, 'csvs'))).sort();
	const wrong: string[] = [];
	for (const file of files) {
		const json = await readFile(path.join(folder, 'json', file.replace(/csv$/, 'json')), 'utf8');
		const records = await readRecords(path.join(folder, 'csvs', file)).catch(String);
		if (!isDeepStrictEqual(records, JSON.parse(json))) wrong.push(file);
	}
	console.log(`${files.length - wrong.length} of ${files.length} files read right.`);
	if (wrong.length > 0) throw new Error(`Misread: ${wrong.join(', ')}`);
}
