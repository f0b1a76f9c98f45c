import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { spendGrantOfCase } from '../../lib/records/actions/grants';
import { decideCase } from '../../lib/records/cases/ending/decide';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { copyStore } from '../../lib/store/copy';
import { openStore } from '../../lib/store/open';
import { readSetting, writeSetting } from '../../lib/store/settings';
import { atomically } from '../../lib/store/store';
import { creditVerdict, newCase, NOW, open, verdict } from '../support/cases';
import { freshDatabaseUrl } from '../support/postgres';
import { freshLocation } from '../support/store';
import { contentsOf } from './contents';

const request = { id: 'r', scope: 'shop', language: 'pt', question: 'Olá 🙂 \'"\\' } as const;
const entries = (count: number) =>
	Array.from({ length: count }, () => ({ verdict: verdict(), request, at: NOW }));

async function stores() {
	const { file } = (await freshLocation('sqlite')) as { file: string };
	const url = await freshDatabaseUrl();
	const source = await openStore({ kind: 'sqlite', file });
	const target = await openStore({ kind: 'postgres', url });
	onTestFinished(async () => void (await Promise.all([source.destroy(), target.destroy()])));
	return { file, url, source, target };
}

it('copies every row, and the work goes on where it stopped', async () => {
	const { file, url, source, target } = await stores();
	const caseId = await open(source, newCase([creditVerdict()]));
	await logVerdicts(source, entries(5001));
	await source.deleteFrom('verdicts').where('seq', '=', 5001).execute();

	expect(await copyStore(file, url)).toMatchObject({ verdicts: 5000, cases: 1, grants: 0 });
	expect(await contentsOf(target)).toEqual(await contentsOf(source));
	await decideCase(target, caseId, { choice: 'approved', by: 'Reviewer', via: 'inbox' }, NOW);
	expect(await spendGrantOfCase(target, caseId, NOW)).toBe(true);
	await logVerdicts(target, entries(1));
	const added = target.selectFrom('verdicts').select('seq').where('seq', '>', 5000);
	expect(await added.execute()).toEqual([{ seq: 5002 }]);
});

it('copies one moment of a store that is being written to', async () => {
	const { file, url, source, target } = await stores();
	await logVerdicts(source, entries(2000));
	let written = 0;
	const write = () =>
		atomically(source, async (transaction) => {
			await writeSetting(transaction, 'verdicts', 2000 + ++written);
			await logVerdicts(transaction, entries(1));
		});
	await write();
	let copying = true;
	const copy = copyStore(file, url).finally(() => (copying = false));
	while (copying) await write();

	const { verdicts } = await copy;
	expect(verdicts).toBeLessThan(2000 + written);
	expect(await readSetting(target, 'verdicts')).toBe(verdicts);
});

it('takes what only SQLite lets in: a NUL, and a fraction of a millisecond', async () => {
	const { file, url, source, target } = await stores();
	await logVerdicts(source, [{ verdict: verdict({ reason: 'a\0b' }), request, at: NOW + 0.25 }]);
	await copyStore(file, url);
	expect((await contentsOf(target)).verdicts).toMatchObject([{ reason: 'a\uFFFDb', at: NOW }]);
});

it('refuses a target that holds anything, and of two copies at once lets one through', async () => {
	const { file, url, source, target } = await stores();
	await logVerdicts(source, entries(3));
	const copies = await Promise.allSettled([copyStore(file, url), copyStore(file, url)]);
	expect(copies.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
	const before = await contentsOf(target);
	await writeSetting(source, 'later', 1);
	await expect(copyStore(file, url)).rejects.toThrow("already holds Holdpoint's data");
	expect(await contentsOf(target)).toEqual(before);
});

it('leaves nothing behind when a row is refused', async () => {
	const { file, url, source, target } = await stores();
	await open(source, newCase());
	await logVerdicts(source, entries(1));
	await sql`update verdicts set at = 'damaged'`.execute(source);
	const before = await contentsOf(target);
	await expect(copyStore(file, url)).rejects.toThrow('damaged');
	expect(await contentsOf(target)).toEqual(before);
});

it('refuses a source that is missing, foreign or newer, and leaves it as it is', async () => {
	const { file, url, source } = await stores();
	await expect(copyStore(`${file}.missing`, url)).rejects.toThrow('There is no store at');
	expect(existsSync(`${file}.missing`)).toBe(false);

	writeFileSync(`${file}.txt`, 'Not a database, though long enough to be taken for one.');
	const foreign = new DatabaseSync(`${file}.other`);
	foreign.exec('create table workflows (id)');
	foreign.close();
	for (const other of [`${file}.txt`, `${file}.other`]) {
		const bytes = readFileSync(other);
		await expect(copyStore(other, url)).rejects.toThrow('cannot be read as a Holdpoint store');
		expect(readFileSync(other).equals(bytes)).toBe(true);
	}
	await source.updateTable('format').set({ version: 99 }).execute();
	await expect(copyStore(file, url)).rejects.toThrow('from a newer Holdpoint');
});
