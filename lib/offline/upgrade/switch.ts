// Two outputs that became one, and led to different nodes, are told apart again by a Switch.
import { randomUUID } from 'node:crypto';
import type { Fields } from '../../core/values/json';

export interface Target {
	node: string;
	type: string;
	index: number;
}

export interface CanvasNode extends Fields {
	name: string;
	position?: [number, number];
	parameters?: Fields;
}

/** The parts of an exported workflow that an upgrade changes, in place. */
export interface Canvas {
	nodes: CanvasNode[];
	connections: Partial<Record<string, { main?: (Target[] | null)[] }>>;
	pinData?: Fields;
}

interface Branch {
	label: string;
	outcome: string;
	targets: Target[];
}

const NODE_SIZE = 144;

function freeName({ nodes }: Canvas, wanted: string): string {
	let name = wanted;
	for (let count = 2; nodes.some((node) => node.name === name); count++)
		name = `${wanted} ${count}`;
	return name;
}

function freePlace({ nodes }: Canvas, [x, y]: [number, number]): [number, number] {
	const place: [number, number] = [x + NODE_SIZE, y + NODE_SIZE];
	const isTaken = ({ position }: CanvasNode): boolean =>
		!!position && place.every((value, axis) => Math.abs(value - (position[axis] ?? 0)) < NODE_SIZE);
	while (nodes.some(isTaken)) place[1] += NODE_SIZE;
	return place;
}

function ruleFor({ label, outcome }: Branch): Fields {
	const condition = {
		id: randomUUID(),
		leftValue: '={{ $json.holdpoint.outcome }}',
		rightValue: outcome,
		operator: { type: 'string', operation: 'equals' },
	};
	const options = { caseSensitive: true, leftValue: '', typeValidation: 'strict', version: 2 };
	return {
		conditions: { options, conditions: [condition], combinator: 'and' },
		renameOutput: true,
		outputKey: label,
	};
}

/** Adds the Switch beside its guard, and gives the wire to it. */
export function addSwitch(canvas: Canvas, guard: CanvasNode, branches: Branch[]): Target {
	const name = freeName(canvas, `${branches.map(({ label }) => label).join(' or ')}?`);
	canvas.nodes.push({
		id: randomUUID(),
		name,
		type: 'n8n-nodes-base.switch',
		typeVersion: 3.2,
		position: freePlace(canvas, guard.position ?? [0, 0]),
		parameters: { rules: { values: branches.map(ruleFor) }, options: {} },
	});
	canvas.connections[name] = { main: branches.map(({ targets }) => targets) };
	return { node: name, type: 'main', index: 0 };
}
