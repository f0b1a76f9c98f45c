// The lint rule behind the layout in docs/architecture.md: no import through a wall, and no circle.
import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Each room of lib/, and the others that it may import. */
const ROOMS = {
	core: [],
	sources: ['core'],
	checks: ['core', 'sources'],
	store: ['core'],
	records: ['core', 'checks', 'store'],
	desk: ['core', 'sources', 'checks', 'store', 'records'],
	offline: ['core', 'sources', 'checks'],
	'index.ts': ['core', 'sources', 'checks', 'offline'],
};

function resolve(file, specifier) {
	if (!specifier.startsWith('.')) return undefined;
	const base = path.join(path.dirname(file), specifier).replace(/\.m?js$/, '');
	const spellings = [`${base}.ts`, `${base}.mts`, `${base}/index.ts`];
	return spellings.find((one) => existsSync(path.join(ROOT, one)));
}

function link(graph, from, to) {
	if (from !== to) graph.set(from, (graph.get(from) ?? new Set()).add(to));
}

function readGraphs() {
	const [files, folders] = [new Map(), new Map()];
	for (const file of globSync('{lib,nodes,cli}/**/*.{ts,mts}', { cwd: ROOT })) {
		const { importedFiles } = ts.preProcessFile(readFileSync(path.join(ROOT, file), 'utf8'));
		for (const target of importedFiles.flatMap((one) => resolve(file, one.fileName) ?? [])) {
			link(files, file, target);
			link(folders, path.dirname(file), path.dirname(target));
		}
	}
	return { files, folders };
}

/** The shortest way from one place to another, if there is one. */
function wayBetween(graph, from, to) {
	const ways = new Map([[from, [from]]]);
	for (const [place, way] of ways) {
		if (place === to) return way;
		for (const next of graph.get(place) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
	}
	return undefined;
}

let graphs;

function problemWith(file, specifier) {
	const target = resolve(file, specifier);
	const [[top, room], [targetTop, targetRoom]] = [file, target ?? ''].map((one) => one.split('/'));
	const needsN8n = /^(n8n|@n8n\/)/.test(specifier) || /^(nodes|credentials)$/.test(targetTop);
	if (top !== 'nodes' && needsN8n) return 'The library and the command work without n8n.';
	if (!target) return undefined;
	if (top === 'lib' && room !== targetRoom && !ROOMS[room]?.includes(targetRoom)) {
		return `lib/${room} may not import ${targetTop}/${targetRoom}.`;
	}
	graphs ??= readGraphs();
	const [here, there] = [file, target].map(path.dirname);
	const circle =
		wayBetween(graphs.files, target, file) ??
		(here === there ? undefined : wayBetween(graphs.folders, there, here));
	return circle && `This import closes a circle: ${circle.join(' → ')}.`;
}

export const walls = {
	meta: { type: 'problem', schema: [] },
	create(context) {
		const file = path.relative(ROOT, context.filename);
		const check = ({ source }) => {
			const message = typeof source?.value === 'string' && problemWith(file, source.value);
			if (message) context.report({ node: source, message });
		};
		return {
			ImportDeclaration: check,
			ImportExpression: check,
			ExportAllDeclaration: check,
			ExportNamedDeclaration: check,
		};
	},
};
