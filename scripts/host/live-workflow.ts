// A workflow that is saved in a running n8n: calling it, and reading what it did.
import { randomUUID } from 'node:crypto';
import type { INode } from 'n8n-workflow';
import type { N8nClient, SavedWorkflow } from './client';
import type { Execution } from './execution';
import { waitFor } from './wait';
import { nodeNamed, WEBHOOK_TYPE } from './workflow';

const CALL_HEADER = 'x-call-id';
const AT_WORK = ['new', 'running'];

export interface CallOptions {
	/** The trigger's name. By default the first Webhook node. */
	node?: string;
	headers?: Record<string, string>;
}

export interface Reply {
	status: number;
	/** Parsed, if it is JSON. */
	body: unknown;
}

export class LiveWorkflow {
	readonly id: string;
	readonly editorUrl: string;
	/** The call that started each execution already read. */
	private readonly calls = new Map<string, unknown>();

	constructor(
		private readonly client: N8nClient,
		readonly saved: SavedWorkflow,
	) {
		this.id = saved.id;
		this.editorUrl = `${client.url}/workflow/${saved.id}`;
	}

	webhookUrl(node?: string, base = 'webhook'): string {
		const { parameters, webhookId } = this.trigger(node);
		const path = typeof parameters.path === 'string' ? parameters.path : '';
		return `${this.client.url}/${base}/${path || webhookId}`;
	}

	/** POSTs JSON, or a FormData with files, to the webhook and returns its reply. */
	call(body: unknown = {}, options: CallOptions = {}): Promise<Reply> {
		return post(this.webhookUrl(options.node), body, options.headers);
	}

	/** Calls the webhook, and returns that execution once it has finished or is waiting. */
	run(
		body: unknown = {},
		options: CallOptions = {},
	): Promise<Execution & { reply: Promise<Reply> }> {
		return this.follow(this.webhookUrl(options.node), body, options);
	}

	/** Like `run`, as a manual execution: the editor's "Execute workflow" button. */
	async testRun(body: unknown = {}, options: CallOptions = {}): Promise<Execution> {
		const { executionId } = await this.client.rest<{ executionId?: string }>(
			'POST',
			`/workflows/${this.id}/run`,
			{ triggerToStartFrom: { name: this.trigger(options.node).name } },
		);
		if (executionId) return this.client.settled(executionId);
		return this.follow(this.webhookUrl(options.node, 'webhook-test'), body, options);
	}

	/** Waits until at least `count` executions have finished or are waiting. Oldest first. */
	async executions(count = 0, timeoutMs?: number): Promise<Execution[]> {
		const look = async (): Promise<string[] | false> => {
			const ids = await this.settledIds();
			return ids.length >= count && ids;
		};
		const ids = await waitFor(`${count} executions of "${this.saved.name}"`, look, timeoutMs);
		return Promise.all(ids.toReversed().map((id) => this.client.execution(id)));
	}

	/** Waits until none of its executions is running. */
	async atRest(): Promise<void> {
		await waitFor(`"${this.saved.name}" to come to rest`, async () =>
			(await this.client.executionSummaries(this.id)).every(
				({ status }) => !AT_WORK.includes(status),
			),
		);
	}

	/** Waits until an execution that was waiting has ended. */
	finished(execution: { id: string }, timeoutMs?: number): Promise<Execution> {
		return this.client.finished(execution.id, timeoutMs);
	}

	publish(): Promise<void> {
		return this.client.publish(this.saved);
	}

	unpublish(): Promise<void> {
		return this.client.unpublish(this.id);
	}

	private trigger(name?: string): INode {
		if (name) return nodeNamed(this.saved, name);
		const { nodes } = this.saved;
		const trigger =
			nodes.find(({ type }) => type === WEBHOOK_TYPE) ??
			nodes.find(({ type }) => /trigger$|reviewInbox$/i.test(type));
		if (!trigger) throw new Error(`"${this.saved.name}" has no trigger.`);
		return trigger;
	}

	private async settledIds(): Promise<string[]> {
		const summaries = await this.client.executionSummaries(this.id);
		return summaries.filter(({ status }) => !AT_WORK.includes(status)).map(({ id }) => id);
	}

	/** A webhook's reply does not name its execution, so the call is marked with a header. */
	private async follow(
		url: string,
		body: unknown,
		{ node, headers }: CallOptions,
	): Promise<Execution & { reply: Promise<Reply> }> {
		const callId = randomUUID();
		const trigger = this.trigger(node).name;
		const reply = post(url, body, { ...headers, [CALL_HEADER]: callId });
		let refusal: string | undefined;
		reply.then(
			({ status, body: text }) => {
				if (status === 404) refusal = JSON.stringify(text);
			},
			(error) => (refusal = String(error)),
		);
		const look = async (): Promise<Execution | undefined> => {
			for (const id of await this.settledIds()) {
				if ((this.calls.get(id) ?? callId) !== callId) continue;
				const execution = await this.client.execution(id);
				const [request] = execution.items<{ headers?: Record<string, string> }>(trigger);
				if (request) this.calls.set(id, request.headers?.[CALL_HEADER] ?? '');
				if (this.calls.get(id) === callId) return execution;
			}
			return undefined;
		};
		const execution = await waitFor(`"${this.saved.name}" to finish or wait`, async () => {
			const found = await look();
			// An unknown path or a dead server starts no execution, so there is none to wait for.
			if (!found && refusal) {
				throw new Error(`The call to ${url} failed: ${refusal}`);
			}
			return found;
		});
		return Object.assign(execution, { reply });
	}
}

async function post(url: string, body: unknown, headers = {}): Promise<Reply> {
	const response = await fetch(
		url,
		body instanceof FormData
			? { method: 'POST', headers, body }
			: {
					method: 'POST',
					headers: { 'content-type': 'application/json', ...headers },
					body: typeof body === 'string' ? body : JSON.stringify(body),
				},
	);
	const text = await response.text();
	const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
	return { status: response.status, body: isJson ? JSON.parse(text) : text };
}
