// n8n tells a form nothing of the canvas, but its editor saves each change. This reads that copy
// through n8n's own services, as the user who asks. They are not public API.
import { createRequire } from 'node:module';
import type { IConnections, ILoadOptionsFunctions, INode } from 'n8n-workflow';

interface Saved {
	nodes: INode[];
	connections: IConnections;
}

interface Services {
	findByIdWithRole(id: string): Promise<object | null>;
	findWorkflowForUser(id: string, user: object, scopes: string[]): Promise<Saved | null>;
}

/** Undefined for a workflow that is not saved or not the user's, and where n8n keeps these elsewhere. */
export async function savedWorkflow(
	context: ILoadOptionsFunctions,
	id: string,
): Promise<Saved | undefined> {
	const userId = (context as { additionalData?: { userId?: string } }).additionalData?.userId;
	if (!userId) return undefined;
	try {
		const host = createRequire(__filename) as (name: string) => Record<string, unknown>;
		const container = host('@n8n/di').Container as { get(service: unknown): Services };
		const { WorkflowFinderService } = host('n8n/dist/workflows/workflow-finder.service');
		const user = await container.get(host('@n8n/db').UserRepository).findByIdWithRole(userId);
		const finder = container.get(WorkflowFinderService);
		return (user && (await finder.findWorkflowForUser(id, user, ['workflow:read']))) ?? undefined;
	} catch {
		return undefined;
	}
}
