// The tools and the reviewer under a Tool Guard. Tools are LangChain's, whose classes belong to n8n.
import { type IExecuteFunctions, NodeConnectionTypes, type NodeTypeAndVersion } from 'n8n-workflow';
import { messageOf, SettingsError } from '../../lib/core/errors';
import type { Effect } from '../../lib/core/types/turn';
import { type Fields, isFields } from '../../lib/core/values/json';
import type { Review, ReviewReport } from '../../lib/records/tool-calls/gate';
import { readResult, type ToolResult } from '../../lib/records/tool-calls/results';
import type { SubNodeContext } from '../shared/agent/agent-input';
import { nodesOnToolInput } from '../shared/engine/agent-engine';
import { agentMemory } from '../shared/engine/agent-memory';
import { suppliedByOnly } from '../shared/engine/sub-node';
import { toolsUnder } from '../shared/engine/tool-runs';

const PERSON_INPUT_INDEX = 1;

type Parsed =
	| { success: true; data: unknown }
	| { success: false; error: { issues: { path: PropertyKey[]; message: string }[] } };

export interface LangChainTool {
	name: string;
	description: string;
	schema?: { safeParse?(value: unknown): Parsed };
	metadata?: { sourceNodeName?: string; gatedToolNodeName?: string };
	invoke(input: unknown): Promise<unknown>;
	func?(input: unknown): Promise<unknown>;
	_call?: unknown;
}

/** A tool without a schema takes one text, which the policy knows as `input`. */
function asArguments(parsed: unknown): Fields {
	if (isFields(parsed)) return parsed;
	return parsed === undefined ? {} : { input: parsed };
}

export class ConnectedTool {
	constructor(
		private readonly tool: LangChainTool,
		readonly node: NodeTypeAndVersion,
	) {
		if (
			typeof tool._call !== 'function' ||
			Object.hasOwn(tool, 'invoke') ||
			tool.metadata?.gatedToolNodeName
		) {
			throw new SettingsError(
				`Tool Guard cannot stand in front of "${node.name}". Connect the tools themselves, without a human review step between.`,
			);
		}
	}

	get name(): string {
		return this.tool.name;
	}

	get description(): string {
		return this.tool.description;
	}

	/** Only what the tool's schema declares is judged and passed on. */
	read(sent: Fields): { args: Fields; misfit?: string } {
		const parsed = this.tool.schema?.safeParse?.(sent) ?? { success: true, data: sent };
		if (parsed.success) return { args: asArguments(parsed.data) };
		const problems = parsed.error.issues
			.slice(0, 5)
			.map(({ path, message }) => `${path.join('.')}: ${message}.`);
		return { args: sent, misfit: problems.join(' ') };
	}

	async run(args: Fields, effect?: Effect): Promise<ToolResult> {
		try {
			return readResult(await this.tool.invoke(args), effect, this.node.type);
		} catch (error) {
			return { text: `There was an error: "${messageOf(error)}"`, failed: true };
		}
	}

	/** The same tool to the agent, of the same class, with `guarded` in place of what it does. */
	behind(guarded: (args: Fields) => Promise<string>, notice?: string): LangChainTool {
		const func = (parsed: unknown): Promise<string> => guarded(asArguments(parsed));
		const twin = Object.create(Object.getPrototypeOf(this.tool) as object) as LangChainTool;
		// The agent writes its own source node into the metadata.
		const own = {
			func,
			_call: func,
			description: notice ? `${this.description}\n\n${notice}` : this.description,
			responseFormat: 'content',
			metadata: { ...this.tool.metadata },
		};
		return Object.assign(twin, this.tool, own);
	}
}

export interface Reviewer {
	node: string;
	/** Opens the case. The run waits for it once it has nothing else to do. */
	ask(review: Review & { errand: object }): Promise<ReviewReport>;
}

export interface Connected {
	/** Those that were asked for. */
	tools: ConnectedTool[];
	/** Of all the tools. */
	names: string[];
	reviewer?: Reviewer;
}

export function reportOf(item: unknown): ReviewReport {
	const { caseId, told, whenBack } = isFields(item) ? item : ({} as Fields);
	return {
		caseId: typeof caseId === 'string' ? caseId : undefined,
		told: told === true,
		...(typeof whenBack === 'string' && { whenBack }),
	};
}

export function isReviewer({
	type,
	parameters,
}: Pick<NodeTypeAndVersion, 'type' | 'parameters'>): boolean {
	return type.endsWith('.humanHandoff') && parameters?.mode === 'reviewer';
}

/** It may be on either input, as the editor offers it under both. */
function reviewerNode(context: SubNodeContext, nodes: NodeTypeAndVersion[]): string | undefined {
	const asPerson = nodesOnToolInput(context, PERSON_INPUT_INDEX);
	const stray = nodes.find((node) => asPerson.includes(node.name) && !isReviewer(node));
	if (stray) {
		throw new SettingsError(
			`"${stray.name}" cannot be the Person. Connect it to Tools, or use a Human Handoff that is set to serve a guard.`,
		);
	}
	const [reviewer, ...others] = new Set(nodes.filter(isReviewer).map(({ name }) => name));
	if (others.length > 0)
		throw new SettingsError(
			'Connect one Human Handoff as the Person. It can send to several channels.',
		);
	return reviewer;
}

/** By execution and guard, each tool's node. */
const seen = new WeakMap<object, Map<string, Map<string, string>>>();

/** With `wanted` tools, the others' nodes are left alone: an MCP client would connect anew for each call. */
export async function connectedTo(context: SubNodeContext, wanted?: string[]): Promise<Connected> {
	const guard = context.getNode().name;
	const nodes = toolsUnder(context, guard);
	const reviewer = reviewerNode(context, nodes);
	const execution = agentMemory(context as IExecuteFunctions);
	const guards = seen.get(execution) ?? new Map<string, Map<string, string>>();
	seen.set(execution, guards);
	const known = wanted && guards.get(guard);
	const needed = new Set([reviewer, ...(wanted ?? []).map((name) => known?.get(name))]);
	const { AiTool } = NodeConnectionTypes;
	const supplied = (await (known
		? suppliedByOnly(
				context,
				[...needed].filter((name) => name !== undefined),
				AiTool,
			)
		: context.getInputConnectionData(AiTool, 0))) as (LangChainTool | { tools: LangChainTool[] })[];

	const connected: Omit<Connected, 'names'> = { tools: [] };
	for (const tool of supplied.flatMap((one) => ('tools' in one ? one.tools : [one]))) {
		const node = nodes.find(({ name }) => name === tool.metadata?.sourceNodeName);
		if (!node)
			throw new SettingsError(`The tool "${tool.name}" does not say which node it is from.`);
		if (node.name !== reviewer) {
			connected.tools.push(new ConnectedTool(tool, node));
			continue;
		}
		// `invoke` would strip the review, as it is not in the reviewer's schema.
		const ask = async (review: Review): Promise<ReviewReport> =>
			reportOf((JSON.parse(String(await tool.func?.({ review }))) as unknown[])[0]);
		connected.reviewer = { node: node.name, ask };
	}
	const all = known ?? new Map(connected.tools.map(({ name, node }) => [name, node.name]));
	guards.set(guard, all);
	return { ...connected, names: [...all.keys()] };
}
