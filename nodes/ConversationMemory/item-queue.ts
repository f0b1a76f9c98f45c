// An agent asks one memory about all its items, and does not say which. It takes them in order.
import { type IExecuteFunctions, type INode, NodeOperationError } from 'n8n-workflow';
import { readPath } from '../../lib/core/values/field-path';

/** The node that asks for this memory. Only n8n's unpublished field tells a sub-agent from its caller. */
export function parentOf(subNode: object): INode {
	const context = subNode as IExecuteFunctions & { parentNode?: INode };
	return context.parentNode ?? context.getExecuteData().node;
}

/** What the agent takes as each item's message. It skips an item that has none. */
export function promptsOf(
	context: IExecuteFunctions,
	{ parameters }: INode,
): (string | undefined)[] {
	const { promptType, text } = parameters;
	return context.getInputData().map(({ json }, index) => {
		let prompt: unknown = promptType === 'guardrails' ? json.guardrailsInput : json.chatInput;
		if (promptType === 'define' && typeof text === 'string') {
			try {
				prompt = text.startsWith('=') ? context.evaluateExpression(text.slice(1), index) : text;
			} catch {
				return undefined;
			}
		}
		if (prompt === undefined || prompt === null) return undefined;
		return typeof prompt === 'string' ? prompt : JSON.stringify(prompt);
	});
}

export class ItemQueue {
	private at = -1;

	constructor(
		private readonly node: INode,
		agent: INode,
		private readonly prompts: readonly (string | undefined)[],
	) {
		const batchSize = readPath(agent.parameters, ['options', 'batching', 'batchSize']) ?? 1;
		if (prompts.length > 1 && batchSize !== 1) {
			this.refuse(`Set the Batch Size of "${agent.name}" to 1.`);
		}
	}

	/** The item that the agent turns to now. Older agents say what its message is. */
	next(message?: string): number {
		if (this.prompts.length === 1) return (this.at = 0);
		const firstOpen = (test: (prompt: string) => boolean): number =>
			this.prompts.findIndex((one, at) => at > this.at && one !== undefined && test(one));
		const named = firstOpen((prompt) => prompt === message);
		this.at = named >= 0 ? named : firstOpen(() => true);
		return this.at >= 0 ? this.at : this.refuse('Give the agent one item at a time.');
	}

	/** The item that the agent has just answered. If it was given another's history, the answer fails. */
	current(message: string): number {
		const isAnother = this.prompts[this.at] !== message && this.prompts.includes(message);
		if (this.at < 0 || isAnother) this.refuse('Give the agent one item at a time.');
		return this.at;
	}

	private refuse(step: string): never {
		throw new NodeOperationError(
			this.node,
			`"${this.node.name}" cannot tell whose message the agent is answering. ${step}`,
			{ functionality: 'configuration-node' },
		);
	}
}
