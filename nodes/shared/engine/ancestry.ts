// Follows n8n's item pairing from a node's input items back to what earlier nodes put out.
import type {
	IExecuteFunctions,
	INodeExecutionData,
	ISourceData,
	NodeTypeAndVersion,
} from 'n8n-workflow';
import { mendAgentSource, runsOf } from './agent-engine';

export const AI_AGENT = '@n8n/n8n-nodes-langchain.agent';
export const CHAT_TRIGGER = '@n8n/n8n-nodes-langchain.chatTrigger';

/** A loop can make an item's way here endless. What lies further back is not its message. */
const LONGEST_LINE = 200;

/** An item as one run of a node put it out. */
export interface Step {
	node: string;
	run: number;
	item: INodeExecutionData;
}

type Descent = Step | 'several';
type Descents = Map<INodeExecutionData, Descent | undefined>;

function theOne(descents: Descent[]): Descent | undefined {
	const items = new Set(descents.map((one) => (one === 'several' ? one : one.item)));
	return items.size > 1 ? 'several' : descents[0];
}

export class Ancestry {
	private parents?: NodeTypeAndVersion[];
	private lastLine?: { itemIndex: number; line: Step[] };
	/** By node, what each item that was asked about descends from. Items share most of their way. */
	private readonly found = new Map<string, Descents>();

	constructor(
		private readonly context: IExecuteFunctions,
		private readonly self: NodeTypeAndVersion,
	) {
		for (const { type, name } of this.nodes) if (type === AI_AGENT) mendAgentSource(context, name);
	}

	/** Every node that an item could have come through. In a loop, that includes this one. */
	get nodes(): NodeTypeAndVersion[] {
		return (this.parents ??= [...this.context.getParentNodes(this.self.name), this.self]);
	}

	/** The node that the input came straight from. */
	get previous(): NodeTypeAndVersion | undefined {
		return this.nodes.find((node) => node.name === this.source?.previousNode);
	}

	/** Those of `nodes` that pass `test` and have run in this execution. */
	thatRan(test: (node: NodeTypeAndVersion) => boolean): NodeTypeAndVersion[] {
		return this.nodes.filter((node) => test(node) && runsOf(this.context, node.name).length > 0);
	}

	/** What `node` put out on this item's way here, unless it came another way or that is unclear. */
	itemFrom(node: NodeTypeAndVersion, itemIndex: number): INodeExecutionData | undefined {
		return this.stepAt(node, itemIndex)?.item;
	}

	stepAt({ name }: NodeTypeAndVersion, itemIndex: number): Step | undefined {
		const start = this.lastStep(itemIndex);
		if (!start) return undefined;
		const known: Descents = this.found.get(name) ?? new Map<INodeExecutionData, undefined>();
		this.found.set(name, known);
		// Without recursion, as a long loop would overflow the stack.
		const open: { step: Step; before?: Step[] }[] = [{ step: start }];
		for (let visit = open.pop(); visit; visit = open.pop()) {
			const { step, before } = visit;
			if (before) {
				known.set(step.item, theOne(before.flatMap(({ item }) => known.get(item) ?? [])));
			} else if (step.node === name) {
				known.set(step.item, step);
			} else if (!known.has(step.item)) {
				known.set(step.item, undefined);
				const earlier = this.stepsBefore(step);
				open.push({ step, before: earlier });
				for (const one of earlier) open.push({ step: one });
			}
		}
		const step = known.get(start.item);
		return step === 'several' ? undefined : step;
	}

	/** The item's way here, nearest first, back to where it was made of several others. */
	lineOf(itemIndex: number): readonly Step[] {
		if (this.lastLine?.itemIndex === itemIndex) return this.lastLine.line;
		const line: Step[] = [];
		for (let step = this.lastStep(itemIndex); step && line.length < LONGEST_LINE;) {
			line.push(step);
			const { pairedItem } = step.item;
			const isMerged = Array.isArray(pairedItem) && pairedItem.length > 1;
			step = isMerged ? undefined : this.stepsBefore(step)[0];
		}
		this.lastLine = { itemIndex, line };
		return line;
	}

	/** The item that the nearest AI Agent on the way here was given. The agent itself drops it. */
	givenToAgent(itemIndex: number): INodeExecutionData | undefined {
		const agents = this.nodes.filter(({ type, disabled }) => type === AI_AGENT && !disabled);
		if (agents.length === 0) return undefined;
		const line = this.lineOf(itemIndex);
		const at = line.findIndex(({ node }) => agents.some(({ name }) => name === node));
		return at < 0 ? undefined : line[at + 1]?.item;
	}

	private get source(): ISourceData | undefined {
		return this.context.getExecuteData().source?.main?.[0] ?? undefined;
	}

	private lastStep(itemIndex: number): Step | undefined {
		const paired = this.context.getInputData()[itemIndex]?.pairedItem;
		return typeof paired === 'object' && !Array.isArray(paired)
			? this.stepFrom(paired.sourceOverwrite ?? this.source, paired.item)
			: this.stepFrom(this.source, itemIndex);
	}

	private stepFrom(source: ISourceData | null | undefined, index: number): Step | undefined {
		if (!source) return undefined;
		const { previousNode: node, previousNodeRun: run = 0, previousNodeOutput = 0 } = source;
		const item = runsOf(this.context, node)[run]?.data?.main?.[previousNodeOutput]?.[index];
		return item && { node, run, item };
	}

	private stepsBefore({ node, run, item }: Step): Step[] {
		const sources = runsOf(this.context, node)[run]?.source ?? [];
		const pairedItem = item.pairedItem ?? [];
		const steps: Step[] = [];
		for (const one of Array.isArray(pairedItem) ? pairedItem : [pairedItem]) {
			const paired = typeof one === 'number' ? { item: one } : one;
			const step = this.stepFrom(paired.sourceOverwrite ?? sources[paired.input ?? 0], paired.item);
			if (step) steps.push(step);
		}
		return steps;
	}
}
