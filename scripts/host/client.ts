// n8n's own REST API, as its editor uses it.
import { Execution, type ExecutionRecord } from './execution';
import { waitFor } from './wait';
import type { WorkflowFile } from './workflow';

/** The login of every n8n started here. They listen on loopback only. */
export const OWNER = { email: 'owner@example.com', password: 'Holdpoint-demo-1' };

export interface CredentialReference {
	id: string;
	name: string;
}

export interface SavedWorkflow extends WorkflowFile {
	id: string;
	versionId: string;
}

interface ExecutionPage {
	results: ExecutionRecord[];
	nextCursor: string | null;
}

export class N8nClient {
	constructor(
		readonly url: string,
		public cookie = '',
	) {}

	/** Calls a path under /rest and returns the answer's `data`. */
	async rest<T>(method: string, path: string, body?: unknown): Promise<T> {
		const response = await fetch(`${this.url}/rest${path}`, {
			method,
			headers: { 'content-type': 'application/json', cookie: this.cookie },
			body: body === undefined ? undefined : JSON.stringify(body),
		});
		const text = await response.text();
		if (!response.ok) {
			throw new Error(`n8n answered ${method} ${path} with ${response.status}: ${text}`);
		}
		const session = response.headers.getSetCookie().find((line) => line.startsWith('n8n-auth='));
		this.cookie = session?.split(';')[0] ?? this.cookie;
		return (JSON.parse(text) as { data: T }).data;
	}

	/** n8n allows five logins a minute, so other clients and browsers borrow this one's cookie. */
	async signIn(): Promise<void> {
		const { userManagement } = await this.rest<{
			userManagement: { showSetupOnFirstLoad: boolean };
		}>('GET', '/settings');
		if (userManagement.showSetupOnFirstLoad) {
			await this.rest('POST', '/owner/setup', { ...OWNER, firstName: 'Demo', lastName: 'Owner' });
		} else {
			const { email, password } = OWNER;
			await this.rest('POST', '/login', { emailOrLdapLoginId: email, password });
		}
	}

	async createCredential(type: string, data: object, name = type): Promise<CredentialReference> {
		const { id } = await this.rest<{ id: string }>('POST', '/credentials', { type, name, data });
		return { id, name };
	}

	/** What the editor's credential form shows after "Save". */
	testCredential(type: string, data: object): Promise<{ status: string; message: string }> {
		return this.rest('POST', '/credentials/test', {
			credentials: { id: '', name: type, type, data },
		});
	}

	save({ name, nodes, connections, settings, pinData }: WorkflowFile): Promise<SavedWorkflow> {
		return this.rest('POST', '/workflows', {
			name,
			nodes,
			connections,
			pinData,
			settings: { executionOrder: 'v1', ...settings },
		});
	}

	/** Returns when its webhooks and triggers are live, which n8n sees to after it has answered. */
	async publish({ id, versionId, name }: SavedWorkflow): Promise<void> {
		await this.rest('POST', `/workflows/${id}/activate`, { versionId });
		// n8n reads the status in two queries, and between them can miss both states.
		const outcome = await this.publication(id, ['in_progress', 'not_published']);
		if (outcome.status !== 'published') {
			throw new Error(`n8n did not publish "${name}": ${JSON.stringify(outcome)}`);
		}
	}

	async unpublish(id: string): Promise<void> {
		await this.rest('POST', `/workflows/${id}/deactivate`, {});
		await this.publication(id);
	}

	private publication(id: string, passing = ['in_progress']): Promise<{ status: string }> {
		return waitFor(`the publication of workflow ${id}`, async () => {
			const state = await this.rest<{ status: string }>(
				'GET',
				`/workflows/${id}/publication-status`,
			);
			return !passing.includes(state.status) && state;
		});
	}

	/** Newest first. */
	async executionSummaries(workflowId: string, pageSize = 100): Promise<ExecutionRecord[]> {
		const found = new Map<string, ExecutionRecord>();
		const query = new URLSearchParams({
			filter: JSON.stringify({ workflowId }),
			limit: String(pageSize),
		});
		for (;;) {
			const path = `/executions?${query.toString()}`;
			const page = await this.rest<ExecutionPage>('GET', path);
			for (const summary of page.results) found.set(summary.id, summary);
			if (page.nextCursor === null) break;
			query.set('cursor', page.nextCursor);
		}
		return [...found.values()].sort((a, b) => Number(b.id) - Number(a.id));
	}

	async execution(id: string): Promise<Execution> {
		return new Execution(await this.rest('GET', `/executions/${id}`));
	}

	/** Waits until the execution has ended, well or badly. */
	finished(id: string, timeoutMs?: number): Promise<Execution> {
		return this.executionWhen(id, 'finish', (execution) => execution.isFinished, timeoutMs);
	}

	/** Waits until the execution has ended or is paused at a wait. */
	settled(id: string, timeoutMs?: number): Promise<Execution> {
		const atRest = (execution: Execution): boolean =>
			execution.isFinished || execution.status === 'waiting';
		return this.executionWhen(id, 'finish or wait', atRest, timeoutMs);
	}

	private executionWhen(
		id: string,
		what: string,
		test: (execution: Execution) => boolean,
		timeoutMs?: number,
	): Promise<Execution> {
		const look = async (): Promise<Execution | false> => {
			const execution = await this.execution(id);
			return test(execution) && execution;
		};
		return waitFor(`execution ${id} to ${what}`, look, timeoutMs);
	}
}
