// Builds small workflows in code, for tests and benchmarks.
import { randomUUID } from 'node:crypto';
import type { IConnections, INode, INodeParameters, NodeConnectionType } from 'n8n-workflow';
import { PACKAGE_NAME } from './install';
import { nodeNamed, WEBHOOK_TYPE, type WorkflowFile } from './workflow';

const PACKAGES: Record<string, string> = {
	base: 'n8n-nodes-base',
	ai: '@n8n/n8n-nodes-langchain',
	holdpoint: PACKAGE_NAME,
};

const GUARD =
	/\.(actionGuard|answerCheck|attemptsCounter|conversationGate|coverageGate|enforcedSelection)$/;

export interface NodeSettings extends Partial<Omit<INode, 'credentials'>> {
	/** Credential types. They are bound to the stand-ins when the workflow is saved. */
	credentials?: string[];
	/** The node, or the node and output, that feeds it. By default the last one added; null for none. */
	after?: string | [string, number] | null;
}

export class WorkflowBuilder implements WorkflowFile {
	readonly nodes: INode[] = [];
	readonly connections: IConnections = {};
	private last: string | null = null;

	constructor(readonly name = 'Test') {}

	/** Adds a node to the main flow. `type` may start with `base.`, `ai.` or `holdpoint.`. */
	add(name: string, type: string, parameters: object = {}, settings: NodeSettings = {}): this {
		const { after = this.last, ...rest } = settings;
		const [source, output] = Array.isArray(after) ? after : [after, 0];
		this.place(name, type, parameters, rest, source, [260, 0]);
		if (source) this.connect(source, name, { output });
		this.last = name;
		return this;
	}

	/** Adds a sub-node, such as a tool or a model, under `parent`. */
	attach(
		parent: string,
		connection: NodeConnectionType,
		name: string,
		type: string,
		parameters: object = {},
		{ input = 0, ...settings }: Omit<NodeSettings, 'after'> & { input?: number } = {},
	): this {
		this.place(name, type, parameters, settings, parent, [0, 220]);
		return this.connect(name, parent, { type: connection, input });
	}

	connect(
		from: string,
		to: string,
		{
			type = 'main',
			output = 0,
			input = 0,
		}: { type?: NodeConnectionType; output?: number; input?: number } = {},
	): this {
		const outputs = ((this.connections[from] ??= {})[type] ??= []);
		while (outputs.length <= output) outputs.push([]);
		outputs[output]!.push({ node: to, type, index: input });
		return this;
	}

	/** A POST webhook named "Webhook". Its item holds the request under `body`. */
	webhook(parameters: object = {}): this {
		const defaults = { httpMethod: 'POST', path: 'test', responseMode: 'onReceived', options: {} };
		const settings = { typeVersion: 2.1, after: null };
		return this.add('Webhook', WEBHOOK_TYPE, { ...defaults, ...parameters }, settings);
	}

	/** A webhook and a node named "Items", which makes one item of each entry of `body.items`. */
	webhookItems(parameters: object = {}): this {
		const split = { fieldToSplitOut: 'body.items', options: {} };
		return this.webhook(parameters).add('Items', 'base.splitOut', split);
	}

	/** n8n's AI Agent (1.7, 2.2 or 3.1) with an OpenAI chat model named "<name> Model". */
	agent(name = 'Agent', parameters: object = {}, settings: NodeSettings = {}): this {
		const defaults = { promptType: 'define', text: '={{ $json.body.message }}', options: {} };
		this.add(name, 'ai.agent', { ...defaults, ...parameters }, { typeVersion: 3.1, ...settings });
		return this.model(name);
	}

	model(parent: string, { name = `${parent} Model`, input = 0 } = {}): this {
		const model = { __rl: true, mode: 'id', value: 'scripted' };
		const parameters = { model, options: { maxRetries: 0 } };
		// From 1.3 the node uses the Responses API, which few compatible servers have.
		const settings = { typeVersion: 1.2, credentials: ['openAiApi'], input };
		return this.attach(parent, 'ai_languageModel', name, 'ai.lmChatOpenAi', parameters, settings);
	}

	private place(
		name: string,
		type: string,
		parameters: object,
		{ credentials, ...settings }: NodeSettings,
		beside: string | null,
		[right, down]: [number, number],
	): void {
		const [x, y] = beside ? nodeNamed(this, beside).position : [-right, -down];
		const position: [number, number] = [x + right, y + down];
		while (this.nodes.some((node) => String(node.position) === String(position))) {
			position[down ? 0 : 1] += 180;
		}
		this.nodes.push({
			id: randomUUID(),
			name,
			type: type.replace(/^\w+(?=\.)/, (short) => PACKAGES[short] ?? short),
			typeVersion: GUARD.test(type) ? 2 : 1,
			position,
			parameters: parameters as INodeParameters,
			credentials:
				credentials &&
				Object.fromEntries(credentials.map((kind) => [kind, { id: null, name: kind }])),
			...settings,
		});
	}
}
