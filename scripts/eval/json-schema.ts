// Runs the JSON Schema Test Suite through checkContract, each instance as a model's text.
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Draft } from '../../lib/checks/answers/schema/compile';
import { checkContract } from '../../lib/checks/answers/schema/contract';
import { SettingsError } from '../../lib/core/errors';

interface Group {
	description: string;
	schema: unknown;
	tests: { description: string; data: unknown; valid: boolean }[];
}

interface Miss {
	kind: 'schema refused' | 'valid data stopped' | 'invalid data passed';
	/** The file, group and test, and the error if the schema was refused. */
	about: string;
	file: string;
}

const FOLDERS: Record<string, Draft> = { draft7: 'draft-07', 'draft2020-12': '2020-12' };

const CAUSES: [Miss['kind'], RegExp, string][] = [
	[
		'schema refused',
		/Nothing is fetched|\$schema is/,
		'It refers to a remote schema or metaschema, and nothing is fetched',
	],
	['schema refused', /uses \$dynamic/, 'It uses dynamic references, which Ajv resolves wrongly'],
	[
		'schema refused',
		/uses unevaluatedItems/,
		'It joins unevaluatedItems with contains, anyOf, oneOf or if, where Ajv can pass bad data',
	],
	[
		'schema refused',
		/\\p\{Letter\}.* cannot be used/,
		'Its pattern has \\p{Letter}, which the linear-time engine spells \\p{L}',
	],
	[
		'valid data stopped',
		/only an annotation/,
		'Formats are enforced, which 2020-12 leaves off by default',
	],
	[
		'valid data stopped',
		/ref overrides any sibling/,
		'Rules beside a $ref are enforced, which draft 7 ignores',
	],
	[
		'valid data stopped',
		/email\.json.*(?:quoted string|address-literal)/,
		'An email address has a quoted name or an IP address for a domain',
	],
	['valid data stopped', /fifteen nines/, 'A time of 59.999999999999999 seconds rounds to 60'],
];

async function missOf(
	schema: unknown,
	test: Group['tests'][number],
	draft: Draft,
): Promise<[Miss['kind'], string] | undefined> {
	try {
		const { outcome } = await checkContract(JSON.stringify(test.data), schema, { draft });
		if ((outcome === 'pass') === test.valid) return undefined;
		return [test.valid ? 'valid data stopped' : 'invalid data passed', ''];
	} catch (error) {
		if (error instanceof SettingsError) return ['schema refused', error.message];
		throw error;
	}
}

function printMisses(misses: Miss[]): void {
	const causeOf = (miss: Miss): string =>
		CAUSES.find(([kind, sign]) => kind === miss.kind && sign.test(miss.about))?.[2] ??
		`UNEXPLAINED: ${miss.about}`;
	for (const [cause, some] of Map.groupBy(misses, (miss) => `${miss.kind}: ${causeOf(miss)}`)) {
		const files = [...new Set(some.map(({ file }) => file))].join(', ');
		console.log(`  ${String(some.length).padStart(4)} ${cause} (${files})`);
	}
}

export default async function evaluateJsonSchema(dataFolder: string): Promise<void> {
	for (const [folder, draft] of Object.entries(FOLDERS)) {
		const cwd = path.join(dataFolder, 'json-schema', folder);
		const files = globSync('**/*.json', { cwd }).sort();
		if (files.length === 0) throw new Error(`No JSON Schema Test Suite files are in ${cwd}.`);
		const misses: Miss[] = [];
		let total = 0;
		for (const file of files) {
			for (const group of JSON.parse(readFileSync(path.join(cwd, file), 'utf8')) as Group[]) {
				for (const test of group.tests) {
					total++;
					const [kind, error] = (await missOf(group.schema, test, draft)) ?? [];
					const about = [file, group.description, test.description, error].join(' | ');
					if (kind) misses.push({ kind, about, file });
				}
			}
		}
		const right = total - misses.length;
		const passed = misses.filter(({ kind }) => kind === 'invalid data passed').length;
		const share = ((100 * right) / total).toFixed(1);
		console.log(
			`JSON Schema ${draft}: ${right} of ${total} (${share}%); invalid data passed: ${passed}`,
		);
		printMisses(misses);
	}
}
