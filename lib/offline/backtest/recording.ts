// One past execution as n8n's public API gives it: what each node put out, and where that came from.
import { EXPRESSION, typedText } from '../../core/text/expression';
import { parsePath, readPath } from '../../core/values/field-path';
import { type Fields, isFields } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';
import { outputsByVersion } from '../workflows/guard-outputs';
import type { WorkflowNode } from '../workflows/workflow';

interface Source {
	previousNode: string;
	previousNodeOutput?: number;
	previousNodeRun?: number;
}

type Pairing = number | { item: number; input?: number };
type Items = Partial<
	Record<string, ({ json: Fields; pairedItem?: Pairing | Pairing[] }[] | null)[]>
>;

export interface Task {
	startTime?: number;
	source?: (Source | null)[];
	data?: Items;
	inputOverride?: Items;
	error?: { message?: string };
}

/** An item as one run of a node put it out. */
export interface Step {
	node: string;
	run: number;
	output: number;
	index: number;
	json: Fields;
}

/** What an expression gives where only n8n could work it out. */
export const UNKNOWN = Symbol('unknown');

const LONGEST_LINE = 200;
const PLAIN_FIELD =
	/^\s*(?:\$json|\$\((['"])(.{1,200}?)\1\)\.(?:item|first\(\)|last\(\))\.json)((?:\??\.[\p{L}_][\p{L}\d_]*|\[\d+\]|\[['"][^'"]+['"]\])*)\s*$/u;

function firstPairing(pairedItem: Pairing | Pairing[] | undefined): Exclude<Pairing, number> {
	const [paired = 0] = [pairedItem ?? []].flat();
	return typeof paired === 'number' ? { item: paired } : paired;
}

export class Recording {
	constructor(private readonly runData: Fields) {}

	runsOf(node: string): Task[] {
		const runs = Object.hasOwn(this.runData, node) ? this.runData[node] : [];
		return Array.isArray(runs) ? runs.filter(isFields) : [];
	}

	outputOf(node: string, output = 0): Step[] {
		return this.runsOf(node).flatMap(({ data }, run) =>
			(data?.main?.[output] ?? []).map(({ json }, index) => ({ node, run, output, index, json })),
		);
	}

	/** What reaches a node by today's wires. A guard that was added since passes everything on. */
	inputOf(node: WorkflowNode, passed = new Set<WorkflowNode>()): Step[] {
		passed.add(node);
		return node.incoming.flatMap(({ from, kind, output }) => {
			if (kind !== 'main' || passed.has(from)) return [];
			const isNew = outputsByVersion(from) !== undefined && this.runsOf(from.name).length === 0;
			if (!isNew) return this.outputOf(from.name, output);
			return output === 0 ? this.inputOf(from, passed) : [];
		});
	}

	/** The item's way here, nearest first. */
	lineOf(step: Step): Step[] {
		const line = [step];
		for (const { node, run, output, index } of line) {
			const task = this.runsOf(node)[run];
			const { item, input = 0 } = firstPairing(task?.data?.main?.[output]?.[index]?.pairedItem);
			const source = task?.source?.[input];
			if (!source || line.length >= LONGEST_LINE) break;
			const { previousNode, previousNodeRun = 0, previousNodeOutput = 0 } = source;
			const items = this.runsOf(previousNode)[previousNodeRun]?.data?.main?.[previousNodeOutput];
			const json = items?.[item]?.json;
			const place = { node: previousNode, run: previousNodeRun, output: previousNodeOutput };
			if (json) line.push({ ...place, index: item, json });
		}
		return line;
	}

	/** The outcome that a guard first gave this very item, if the guard was there. */
	liveOutcome(guard: string, { node, run, output, index }: Step): string | undefined {
		const task = this.runsOf(guard).find(({ source }) => {
			const { previousNode, previousNodeRun = 0, previousNodeOutput = 0 } = source?.[0] ?? {};
			return previousNode === node && previousNodeRun === run && previousNodeOutput === output;
		});
		const item = task?.data?.main
			?.flat()
			.find((one) => one && firstPairing(one.pairedItem).item === index);
		const outcome = readPath(item?.json, ['holdpoint', 'outcome']);
		return typeof outcome === 'string' ? outcome : undefined;
	}

	/** Each expression of a parameter, for an item. Only plain fields are read: no code is run. */
	partsOf(parameter: unknown, step: Step): unknown[] {
		if (typeof parameter !== 'string' || !parameter.startsWith('=')) return [];
		return [...parameter.matchAll(EXPRESSION)].map(([, code = '']) => {
			const match = PLAIN_FIELD.exec(code);
			if (!match) return UNKNOWN;
			const [, , name, path = ''] = match;
			const from = name === undefined ? step : this.lineOf(step).find(({ node }) => node === name);
			const steps = path ? parsePath(path.replaceAll('?.', '.').replace(/^\./, '')) : [];
			return from ? readPath(from.json, steps) : UNKNOWN;
		});
	}

	valueOf(parameter: unknown, step: Step): unknown {
		if (typeof parameter !== 'string' || !parameter.startsWith('=')) return parameter;
		const parts = this.partsOf(parameter, step);
		if (parts.includes(UNKNOWN)) return UNKNOWN;
		if (parts.length === 1 && typedText(parameter) === '') return parts[0];
		return parameter.slice(1).replace(EXPRESSION, () => textOf(parts.shift() ?? ''));
	}
}
