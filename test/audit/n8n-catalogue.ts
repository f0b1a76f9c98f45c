// Asks the installed n8n what each of its nodes does when the resource or operation is left alone.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const PACKAGES = { 'n8n-nodes-base': '', '@n8n/n8n-nodes-langchain': 'ai.' };

export function nodeDescriptions(n8nFolder) {
	return Object.entries(PACKAGES).flatMap(([name, prefix]) => {
		const file = path.join(n8nFolder, 'node_modules', name, 'dist/types/nodes.json');
		return JSON.parse(readFileSync(file, 'utf8')).map((description) => ({
			...description,
			type: `${name}.${description.name}`,
			key: prefix + description.name,
		}));
	});
}

/** What lib/offline/audit/default-operations.json must hold. */
export function defaultOperations(n8nFolder) {
	const { NodeHelpers } = createRequire(path.join(n8nFolder, 'package.json'))('n8n-workflow');
	const lines = [];
	for (const description of nodeDescriptions(n8nFolder)) {
		const { properties, key } = description;
		if (!properties.some(({ name }) => name === 'operation') || /Trigger$/.test(key)) continue;
		const resources = properties
			.filter(({ name }) => name === 'resource')
			.flatMap(({ options = [] }) => options.map(({ value }) => value));
		let previous;
		for (const typeVersion of [description.version].flat().sort((a, b) => a - b)) {
			const filled = (parameters) =>
				NodeHelpers.getNodeParameters(
					properties,
					parameters,
					true,
					false,
					{ typeVersion },
					description,
				);
			const pairs = [{}, ...resources.map((resource) => ({ resource }))]
				.map(filled)
				.map(({ resource = '', operation = '' }) => `${resource}:${operation}`);
			const defaults = [...new Set(pairs)].join(' ');
			const major = `${Math.floor(typeVersion)} ${defaults}`;
			if (major !== previous) lines.push([`${key} ${typeVersion}`, defaults]);
			previous = major;
		}
	}
	return Object.fromEntries(lines.sort(([a], [b]) => (a < b ? -1 : 1)));
}
