// What the audit assumes of n8n's nodes, against the installed n8n. After an upgrade of n8n,
// run this file with --update to write the defaults again.
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, test } from 'vitest';
import { identifierOf } from '../../lib/offline/audit/agents';
import { installedN8n } from '../../scripts/host/install';
import { audited, node } from '../audit/canvas';
import { defaultOperations, nodeDescriptions } from '../audit/n8n-catalogue';

const folder = await installedN8n();

test("the default operations are n8n's", async () => {
	const text = `${JSON.stringify(defaultOperations(folder), null, '\t')}\n`;
	await expect(text).toMatchFileSnapshot('../../lib/offline/audit/default-operations.json');
});

test('no operation that n8n describes as a change is taken for a read', () => {
	const changes = /^(create|update|delete|remove|add|send|set|insert|upsert|post|track|cancel)\b/i;
	const changing = nodeDescriptions(folder).flatMap(({ type, key, version, properties }) =>
		properties
			.filter(({ name }) => name === 'operation' && !/^(ai\.|openAi|perplexity)/.test(key))
			.flatMap(({ options = [] }) => options)
			.filter(({ action, name }) => changes.test(action ?? name))
			.map(({ value }) => node(type, { operation: value }, { typeVersion: [version].flat()[0] })),
	);
	expect(changing.length).toBeGreaterThan(1000);
	expect(
		changing.filter((Step) => audited({ Step }, 'Agent > Step').of('Step')?.effect === 'read'),
	).toEqual([]);
});

test('a tool gets the name that n8n gives it', () => {
	const { nodeNameToToolName } = createRequire(path.join(folder, 'package.json'))('n8n-workflow');
	for (const name of ['Store credit (v2)', 'Cotação do dólar', `${'a'.repeat(63)} b`]) {
		expect(identifierOf(name)).toBe(nodeNameToToolName(name));
	}
});
